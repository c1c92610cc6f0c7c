import numpy as np


def safe(board, row, col):
    rows, cols = np.nonzero(board)
    return not np.any((cols == col) | (abs(cols - col) == abs(rows - row)))


def solve(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if safe(board, row, col):
            board[row, col] = 1
            if solve(board, row + 1):
                return True
            board[row, col] = 0
    return False


board = np.zeros((6, 6))
solve(board, 0)
print(board)
