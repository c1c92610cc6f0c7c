# Mirror symmetry: try only the left half of row 0.
# The other solutions are the mirror images of these.
N = 8
BOARD = (1 << N) - 1  # a 1 for each column
HALF = (1 << (N + 1) // 2) - 1  # includes the middle


def report(columns):
    print(columns)
    if 2 * columns[0] == N - 1:
        return 1  # the search finds this mirror image itself
    print([N - 1 - column for column in columns])
    return 2


def solve(columns, allowed, down, left, right):
    if down == BOARD:
        return report(columns)
    count = 0
    untried = allowed & ~(down | left | right)
    while untried != 0:
        queen = untried & -untried  # the lowest 1 bit
        untried -= queen
        column = queen.bit_length() - 1
        columns.append(column)
        count += solve(columns, BOARD, down | queen,
                       (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD)
        columns.pop()
    return count


count = solve([], HALF, 0, 0, 0)
print("Solutions printed:", count)
