// Brute force: test every permutation of the columns.
// columns[row] is the column of the queen in that row.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;

void printSolution(const vector<int>& columns) {
    cout << "[";
    for (int row = 0; row < N; row++) {
        cout << (row == 0 ? "" : ", ") << columns[row];
    }
    cout << "]\n";
}

bool diagonalsAreClear(const vector<int>& columns) {
    for (int row = 0; row < N; row++) {
        for (int above = 0; above < row; above++) {
            int across = abs(columns[row] - columns[above]);
            if (across == row - above) {
                return false;
            }
        }
    }
    return true;
}

int solve(vector<int>& columns, vector<bool>& used) {
    if (columns.size() == N) {
        if (!diagonalsAreClear(columns)) {
            return 0; //: reject
        }
        printSolution(columns); //: solution
        return 1;
    }
    int count = 0;
    for (int column = 0; column < N; column++) {
        if (used[column]) {
            continue;
        }
        used[column] = true;
        columns.push_back(column);
        count += solve(columns, used);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        used[column] = false;
        columns.pop_back();
    }
    return count;
}

int main() {
    vector<int> columns;
    vector<bool> used(N, false);
    int count = solve(columns, used); //: start
    cout << "Solutions printed: " << count << "\n"; //: end
    return 0;
}
