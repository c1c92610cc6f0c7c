import itertools


def solutions(n, board=()):
    if len(board) == n:
        yield board
    for col in range(n):
        if all(col != c and abs(col - c) != len(board) - r for r, c in enumerate(board)):
            yield from solutions(n, board + (col,))


print("The first 3 solutions:")
for each in itertools.islice(solutions(int(input())), 3):
    print(each)
