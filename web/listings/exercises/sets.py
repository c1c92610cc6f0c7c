# This should print all solutions. Why are there none?
n = int(input("How many queens? "))
queens = []
columns, rising, falling = set(), set(), set()


def fill(row):
    if row == n:
        print(queens)
        return
    for column in range(n):
        if column in columns or row + column in rising or row - column in falling:
            continue
        queens.append(column)
        columns.add(column)
        rising.add(row + column)
        falling.add(row - column)
        fill(row + 1)
        queens.pop()
        columns.remove(column)
        falling.remove(row - column)


fill(0)
