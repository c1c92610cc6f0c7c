def solve(n):
    board = [-1] * n

    def free(row, col):
        return col not in board and all(abs(board[r] - col) != row - r for r in range(row))

    def place(row):
        if row == n:
            yield list(board)
            return
        for col in range(n):
            if free(row, col):
                board[row] = col
                yield from place(row + 1)
                board[row] = -1

    return place(0)


for each in solve(int(input())):
    print(each)
