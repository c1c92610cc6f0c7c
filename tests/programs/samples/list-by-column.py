SIZE = 6


def solve(rows, col):
    if col == SIZE:
        return True
    for row in range(SIZE):
        if all(rows[c] != row and abs(rows[c] - row) != col - c for c in range(col)):
            rows[col] = row
            if solve(rows, col + 1):
                return True
    return False


rows = [None] * SIZE
if solve(rows, 0):
    for r in range(SIZE):
        print(" ".join("Q" if rows[c] == r else "." for c in range(SIZE)))
else:
    print("There is no solution.")
