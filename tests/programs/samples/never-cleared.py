import sys

n = int(sys.argv[1])
cols = [0] * n
count = 0


def ok(row, col):
    for r in range(row):
        if cols[r] == col or abs(cols[r] - col) == row - r:
            return False
    return True


def place(row):
    global count
    if row == n:
        count += 1
        return
    for col in range(n):
        if ok(row, col):
            cols[row] = col
            place(row + 1)


place(0)
print(count)
