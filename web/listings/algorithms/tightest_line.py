N = 8
tests = 0


def attacks(a, b):
    down, across = a[0] - b[0], a[1] - b[1]
    return 0 in (down, across) or abs(down) == abs(across)


def harm(queen, squares):
    # A square on a diagonal counts twice: for its row and its column.
    return sum((s[0] != queen[0]) + (s[1] != queen[1])
               for s in squares if attacks(queen, s))


def unfilled_lines(queens, squares):
    return [[s for s in squares if s[axis] == i]
            for axis in (0, 1) for i in range(N)
            if all(queen[axis] != i for queen in queens)]


def solve(queens, squares):
    global tests
    if len(queens) == N:
        yield [column for row, column in sorted(queens)]  #: solution
        return
    lines = unfilled_lines(queens, squares)
    line = min(lines, key=len)
    if len(line) > 1:
        tied = [other for other in lines if len(other) == len(line)]
        line = max(tied, key=lambda t: sum(harm(s, squares) for s in t))
    for queen in sorted(line, key=lambda s: harm(s, squares)):
        tests += 1
        rest = [s for s in squares if not attacks(queen, s)]
        if not all(unfilled_lines([*queens, queen], rest)):
            continue  #: reject
        queens.append(queen)  #: place
        yield from solve(queens, rest)
        queens.pop()  #: backtrack


board = [(row, column) for row in range(N) for column in range(N)]
columns = next(solve([], board), None)  #: start
print(columns, "after", tests, "tests")  #: end
