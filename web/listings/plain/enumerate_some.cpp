// Backtracking: place each queen on any safe square.
// Squares are numbered row by row, from 0 to N * N - 1.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;

void printSolution(const vector<int>& queens) {
    cout << "[";
    for (int row = 0; row < N; row++) {
        cout << (row == 0 ? "" : ", ") << queens[row] % N;
    }
    cout << "]\n";
}

bool attacks(int a, int b) {
    int down = abs(a / N - b / N);
    int across = abs(a % N - b % N);
    return down == 0 || across == 0 || down == across;
}

bool isTaken(const vector<int>& queens, int square) {
    for (int queen : queens) {
        if (queen == square) {
            return true;
        }
    }
    return false;
}

bool isSafe(const vector<int>& queens, int square) {
    for (int queen : queens) {
        if (attacks(queen, square)) {
            return false;
        }
    }
    return true;
}

int solve(vector<int>& queens) {
    if (queens.size() == N) {
        // Each solution is found once for each order of
        // its queens. Count only the sorted order.
        if (!is_sorted(queens.begin(), queens.end())) {
            return 0;
        }
        printSolution(queens); //: solution
        return 1;
    }
    int count = 0;
    for (int square = 0; square < N * N; square++) {
        if (isTaken(queens, square)) {
            continue;
        }
        if (!isSafe(queens, square)) {
            continue; //: reject
        }
        queens.push_back(square); //: place
        count += solve(queens);
        if (count > 0) { //: first
            return count; // one solution is enough //: first
        } //: first
        queens.pop_back(); //: backtrack
    }
    return count;
}

int main() {
    vector<int> queens;
    int count = solve(queens); //: start
    cout << "Solutions printed: " << count << "\n"; //: end
    return 0;
}
