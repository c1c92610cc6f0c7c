def show(board, n):
    for row in range(n):
        print(" ".join("Q" if row < len(board) and board[row] == col else "." for col in range(n)))
    print()


def solve(board, n):
    show(board, n)
    if any(c == board[-1] or abs(c - board[-1]) == len(board) - 1 - r for r, c in enumerate(board[:-1])):
        print("No good, going back")
        return False
    return len(board) == n or any(solve(board + [col], n) for col in range(n))


solve([], int(input()))
