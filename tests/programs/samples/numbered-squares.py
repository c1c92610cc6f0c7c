n = int(input())
out = []


def attacks(a, b):
    down, across = a // n - b // n, a % n - b % n
    return down == 0 or across == 0 or abs(down) == abs(across)


def choose(square, queens):
    if len(queens) == n:
        out.append([each % n for each in queens])
    elif square < n * n and square // n <= len(queens):
        if not any(attacks(square, queen) for queen in queens):
            choose(square + 1, queens + [square])
        choose(square + 1, queens)


choose(0, [])
print(out)
