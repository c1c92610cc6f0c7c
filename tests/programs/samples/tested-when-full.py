n = int(input())
count = 0


def valid(board):
    return all(abs(board[i] - board[j]) != j - i for j in range(n) for i in range(j))


def build(board):
    global count
    if len(board) == n:
        if valid(board):
            count += 1
        return
    for col in range(n):
        if col not in board:
            build(board + [col])


build([])
print("Number of solutions:", count)
