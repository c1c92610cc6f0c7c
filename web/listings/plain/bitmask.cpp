// Backtracking with bit masks. down, left and right have
// a 1 for each column that is attacked in this row.
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
// A 1 for each column. In an int, N can be up to 30.
const int BOARD = (1 << N) - 1;

void printSolution(const vector<int>& columns) {
    cout << "[";
    for (int row = 0; row < N; row++) {
        cout << (row == 0 ? "" : ", ") << columns[row];
    }
    cout << "]\n";
}

int solve(vector<int>& columns,
          int down, int left, int right) {
    if (down == BOARD) {
        printSolution(columns); //: solution
        return 1;
    }
    int count = 0;
    int untried = BOARD & ~(down | left | right);
    while (untried != 0) {
        int queen = untried & -untried; // the lowest 1 bit
        untried -= queen;
        int column = __builtin_ctz(queen); // its position
        columns.push_back(column); //: place
        count += solve(columns, down | queen,
                       (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        columns.pop_back(); //: backtrack
    }
    return count;
}

int main() {
    vector<int> columns;
    int count = solve(columns, 0, 0, 0); //: start
    cout << "Solutions printed: " << count << "\n"; //: end
    return 0;
}
