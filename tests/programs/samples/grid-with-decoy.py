N = int(input())
board = [["-"] * N for _ in range(N)]
threats = [[0] * N for _ in range(N)]


def mark(row, col, by):
    for r in range(row + 1, N):
        for c in (col, col - (r - row), col + (r - row)):
            if 0 <= c < N:
                threats[r][c] += by


def go(row):
    if row == N:
        print("\n".join("".join(line) for line in board) + "\n")
        return
    for col in range(N):
        if threats[row][col] == 0:
            board[row][col] = "Q"
            mark(row, col, 1)
            go(row + 1)
            mark(row, col, -1)
            board[row][col] = "-"


go(0)
