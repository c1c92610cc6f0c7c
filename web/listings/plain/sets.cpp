// Backtracking, with sets of columns and diagonals.
#include <iostream>
#include <unordered_set>
#include <vector>
using namespace std;

const int N = 8;

unordered_set<int> taken; // columns that have a queen
unordered_set<int> rising; // row + column of each queen
unordered_set<int> falling; // row - column of each queen

void printSolution(const vector<int>& columns) {
    cout << "[";
    for (int row = 0; row < N; row++) {
        cout << (row == 0 ? "" : ", ") << columns[row];
    }
    cout << "]\n";
}

int solve(vector<int>& columns, int row) {
    if (row == N) {
        printSolution(columns); //: solution
        return 1;
    }
    int count = 0;
    for (int column = 0; column < N; column++) {
        if (taken.count(column) > 0 ||
            rising.count(row + column) > 0 ||
            falling.count(row - column) > 0) {
            continue; //: reject
        }
        taken.insert(column);
        rising.insert(row + column);
        falling.insert(row - column);
        columns.push_back(column); //: place
        count += solve(columns, row + 1);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        taken.erase(column);
        rising.erase(row + column);
        falling.erase(row - column);
        columns.pop_back(); //: backtrack
    }
    return count;
}

int main() {
    vector<int> columns;
    int count = solve(columns, 0); //: start
    cout << "Solutions printed: " << count << "\n"; //: end
    return 0;
}
