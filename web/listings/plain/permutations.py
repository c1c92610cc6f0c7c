# Brute force: test every permutation of the columns.
# columns[row] is the column of the queen in that row.
N = 8


def diagonals_are_clear(columns):
    for row in range(N):
        for above in range(row):
            across = abs(columns[row] - columns[above])
            if across == row - above:
                return False
    return True


def solve(columns, used):
    if len(columns) == N:
        if not diagonals_are_clear(columns):
            return 0  #: reject
        print(columns)  #: solution
        return 1
    count = 0
    for column in range(N):
        if used[column]:
            continue
        used[column] = True
        columns.append(column)
        count += solve(columns, used)
        if count > 0:  #: first
            return count  # one solution is enough  #: first
        used[column] = False
        columns.pop()
    return count


count = solve([], [False] * N)  #: start
print("Solutions printed:", count)  #: end
