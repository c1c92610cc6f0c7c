# Backtracking: place each queen on any safe square.
# Squares are numbered row by row, from 0 to N * N - 1.
N = 8


def attacks(a, b):
    down = abs(a // N - b // N)
    across = abs(a % N - b % N)
    return down == 0 or across == 0 or down == across


def is_safe(queens, square):
    for queen in queens:
        if attacks(queen, square):
            return False
    return True


def solve(queens):
    if len(queens) == N:
        # Each solution is found once for each order of
        # its queens. Count only the sorted order.
        if queens != sorted(queens):
            return 0
        print([queen % N for queen in queens])  #: solution
        return 1
    count = 0
    for square in range(N * N):
        if square in queens:
            continue
        if not is_safe(queens, square):
            continue  #: reject
        queens.append(square)  #: place
        count += solve(queens)
        if count > 0:  #: first
            return count  # one solution is enough  #: first
        queens.pop()  #: backtrack
    return count


count = solve([])  #: start
print("Solutions printed:", count)  #: end
