# Backtracking, with sets of columns and diagonals.
N = 8

taken = set()  # the columns that have a queen
rising = set()  # row + column of each queen
falling = set()  # row - column of each queen


def solve(columns, row):
    if row == N:
        print(columns)  #: solution
        return 1
    count = 0
    for column in range(N):
        if (column in taken or
                row + column in rising or
                row - column in falling):
            continue  #: reject
        taken.add(column)
        rising.add(row + column)
        falling.add(row - column)
        columns.append(column)  #: place
        count += solve(columns, row + 1)
        if count > 0:  #: first
            return count  # one solution is enough  #: first
        taken.remove(column)
        rising.remove(row + column)
        falling.remove(row - column)
        columns.pop()  #: backtrack
    return count


count = solve([], 0)  #: start
print("Solutions printed:", count)  #: end
