import random


def clashes(queens, row, col):
    return sum(c == col or abs(c - col) == abs(r - row) for r, c in enumerate(queens) if r != row)


def repair(n):
    while True:
        queens = [random.randrange(n) for _ in range(n)]
        for _ in range(10 * n):
            troubled = [row for row in range(n) if clashes(queens, row, queens[row])]
            if not troubled:
                return queens
            row = random.choice(troubled)
            queens[row] = min(range(n), key=lambda col: (clashes(queens, row, col), random.random()))


print(repair(int(input())))
