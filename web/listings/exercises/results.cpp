// This should count the solutions. Why does it find none?
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

bool is_safe(const vector<int> &queens, int column) {
  int row = queens.size();
  for (int r = 0; r < row; r++)
    if (queens[r] == column || abs(queens[r] - column) == row - r) return false;
  return true;
}

void solve(int n, vector<int> &queens, vector<vector<int>> solutions) {
  if ((int)queens.size() == n) {
    solutions.push_back(queens);
    return;
  }
  for (int column = 0; column < n; column++) {
    if (!is_safe(queens, column)) continue;
    queens.push_back(column);
    solve(n, queens, solutions);
    queens.pop_back();
  }
}

int main() {
  int n;
  cin >> n;
  vector<int> queens;
  vector<vector<int>> solutions;
  solve(n, queens, solutions);
  cout << "Total solutions: " << solutions.size() << endl;
}
