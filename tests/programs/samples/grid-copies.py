import copy


def safe(board, row, col):
    for r in range(row):
        c = board[r].index(1)
        if c == col or abs(c - col) == row - r:
            return False
    return True


def solve(board, row, results):
    if row == len(board):
        results.append(copy.deepcopy(board))
        return
    for col in range(len(board)):
        if safe(board, row, col):
            board[row][col] = 1
            solve(board, row + 1, results)
            board[row][col] = 0


def all_boards(n):
    results = []
    solve([[0] * n for _ in range(n)], 0, results)
    return results
