import sys

N = int(sys.argv[1])
ALL = 2 ** N - 1


def rest(cols, left, right):
    if cols == ALL:
        return 1
    total = 0
    options = ALL & ~(cols | left | right)
    while options:
        low = options & -options
        options ^= low
        total += rest(cols | low, (left | low) << 1, (right | low) >> 1)
    return total


def starting_at(c):
    return rest(1 << c, 2 << c, 1 << c >> 1)


answer = 2 * sum(starting_at(c) for c in range(N // 2))
if N % 2:
    answer += starting_at(N // 2)
print(f"{N} queens: {answer} solutions")
