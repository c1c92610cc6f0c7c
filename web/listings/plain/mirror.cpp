// Mirror symmetry: try only the left half of row 0.
// The other solutions are the mirror images of these.
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
// A 1 for each column. In an int, N can be up to 30.
const int BOARD = (1 << N) - 1;
// The left half includes the middle column.
const int HALF = (1 << (N + 1) / 2) - 1;

void printSolution(const vector<int>& columns) {
    cout << "[";
    for (int row = 0; row < N; row++) {
        cout << (row == 0 ? "" : ", ") << columns[row];
    }
    cout << "]\n";
}

int report(const vector<int>& columns) {
    printSolution(columns);
    if (2 * columns[0] == N - 1) {
        return 1; // the search finds this mirror image itself
    }
    vector<int> image(N);
    for (int row = 0; row < N; row++) {
        image[row] = N - 1 - columns[row];
    }
    printSolution(image);
    return 2;
}

int solve(vector<int>& columns, int allowed,
          int down, int left, int right) {
    if (down == BOARD) {
        return report(columns);
    }
    int count = 0;
    int untried = allowed & ~(down | left | right);
    while (untried != 0) {
        int queen = untried & -untried; // the lowest 1 bit
        untried -= queen;
        int column = __builtin_ctz(queen); // its position
        columns.push_back(column);
        count += solve(columns, BOARD, down | queen,
                       (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD);
        columns.pop_back();
    }
    return count;
}

int main() {
    vector<int> columns;
    int count = solve(columns, HALF, 0, 0, 0);
    cout << "Solutions printed: " << count << "\n";
    return 0;
}
