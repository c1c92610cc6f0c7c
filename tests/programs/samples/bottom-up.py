def queens(rows, n):
    if rows == 0:
        yield []
        return
    for smaller in queens(rows - 1, n):
        for col in range(n):
            if all(col != c and abs(col - c) != rows - 1 - r for r, c in enumerate(smaller)):
                yield smaller + [col]


size = int(input())
print(list(queens(size, size)))
