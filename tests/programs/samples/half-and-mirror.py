def solutions(n):
    found = []

    def place(board):
        if len(board) == n:
            found.append(board[:])
            if 2 * board[0] != n - 1:
                found.append([n - 1 - c for c in board])
            return
        for c in range(n if board else (n + 1) // 2):
            if all(abs(c - d) not in (0, len(board) - r) for r, d in enumerate(board)):
                board.append(c)
                place(board)
                board.pop()

    place([])
    return found
