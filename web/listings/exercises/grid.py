# This should print one solution. Is its board correct?
def is_safe(board, row, column):
    for above in range(row):
        distance = row - above
        if board[above][column] == "Q":
            return False
        if column - distance >= 0 and board[above][column - distance] == "Q":
            return False
    return True


def solve(board, row):
    if row == len(board):
        return True
    for column in range(len(board)):
        if is_safe(board, row, column):
            board[row][column] = "Q"
            if solve(board, row + 1):
                return True
            board[row][column] = "."
    return False


n = int(input("How many queens? "))
board = [["."] * n for _ in range(n)]
if solve(board, 0):
    for line in board:
        print(*line)
