// This should print one solution. Is its board correct?
#include <stdio.h>

#define N 6

int board[N][N];

int is_safe(int row, int column) {
  for (int r = 0; r < row; r++)
    if (board[r][column]) return 0;
  for (int r = row, c = column; r > 0 && c >= 0; r--, c--)
    if (board[r][c]) return 0;
  for (int r = row, c = column; r >= 0 && c < N; r--, c++)
    if (board[r][c]) return 0;
  return 1;
}

int solve(int row) {
  if (row == N) return 1;
  for (int column = 0; column < N; column++) {
    if (!is_safe(row, column)) continue;
    board[row][column] = 1;
    if (solve(row + 1)) return 1;
    board[row][column] = 0;
  }
  return 0;
}

int main(void) {
  solve(0);
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < N; column++) printf(board[row][column] ? "Q " : ". ");
    printf("\n");
  }
  return 0;
}
