# Backtracking with bit masks. down, left and right have
# a 1 for each column that is attacked in this row.
N = 8
BOARD = (1 << N) - 1  # a 1 for each column


def solve(columns, down, left, right):
    if down == BOARD:
        print(columns)  #: solution
        return 1
    count = 0
    untried = BOARD & ~(down | left | right)
    while untried != 0:
        queen = untried & -untried  # the lowest 1 bit
        untried -= queen
        column = queen.bit_length() - 1
        columns.append(column)  #: place
        count += solve(columns, down | queen,
                       (left | queen) >> 1,
                       ((right | queen) << 1) & BOARD)
        if count > 0:  #: first
            return count  # one solution is enough  #: first
        columns.pop()  #: backtrack
    return count


count = solve([], 0, 0, 0)  #: start
print("Solutions printed:", count)  #: end
