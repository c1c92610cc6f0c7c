def place(board, n):
    if len(board) == n:
        return 1
    total = 0
    for c in range(n):
        if all(abs(c - d) not in (0, len(board) - r) for r, d in enumerate(board)):
            total += place(board + [c], n)
    return total


while True:
    n = int(input("Size, or 0 to leave: "))
    if n == 0:
        break
    print("There are", place([], n), "ways.")
