from collections import Counter
from math import frexp

N = 8
tests = 0


def lines(square):
    row, column = square
    return (0, row), (1, column), (2, row + column), (3, row - column)


def share(square, weights):
    a, b, c, d = (weights[line] for line in lines(square))
    return a * b * c * d


def balance(squares, weights):
    shares = {s: share(s, weights) for s in squares}
    count = len(squares)
    for _ in range(min(1 + count * count // 4000, 60000 // count)):
        for way in 3, 2, 1, 0:
            sums, factors = Counter(), {}
            for s in squares:
                sums[lines(s)[way]] += shares[s]
            for line, total in sums.items():
                # Overcorrect, except for rows. A diagonal may stay empty.
                old = weights[line]
                new = old / (total * (1 + 3 * total) / 4 if way else total)
                weights[line] = min(new, 1) if way > 1 else new
                factors[line] = weights[line] / old
            for s in squares:
                shares[s] *= factors[lines(s)[way]]


def price(weight):
    # An integer close to -1024 * log2(weight).
    fraction, exponent = frexp(weight)
    return int(1024 * ((1 - fraction) * (8 - 4 * fraction) / 3 - exponent))


def affordable(squares, weights):
    # Prune by a bound: a solution uses each line at most once.
    prices = {line: price(weights[line])
              for s in squares for line in lines(s)[1:]}
    costs = {s: sum(prices[line] for line in lines(s)[1:]) for s in squares}
    cheapest = {row: min(costs[s] for s in squares if s[0] == row)
                for row, column in squares}
    slack = sum(prices.values()) - sum(cheapest.values())
    return [s for s in squares if costs[s] - cheapest[s[0]] <= slack]


def choose(queens, squares, weights):
    for is_weighed in False, True:
        counts = Counter(line for s in squares for line in lines(s)[:2])
        if len(counts) < 2 * (N - len(queens)) or not squares:
            return None
        for line in sorted(counts):
            if counts[line] == 1:
                return next(s for s in squares if line in lines(s))
        if is_weighed:
            sureness = Counter()
            for s in squares:
                sureness[s[0]] += share(s, weights) * share(s, weights)
            return max(squares, key=lambda s: (
                sureness[s[0]], -s[0], share(s, weights)))
        balance(squares, weights)
        squares[:] = affordable(squares, weights)


def solve(queens, squares, weights, queen):
    global tests
    if len(queens) == N:
        yield [column for row, column in sorted(queens)]  #: solution
    while queen:
        tests += 1
        rest = [s for s in squares if not {*lines(s)} & {*lines(queen)}]
        copy = dict(weights)
        following = choose([*queens, queen], rest, copy)
        if following or len(queens) == N - 1:
            queens.append(queen)  #: place
            yield from solve(queens, rest, copy, following)
            squares.remove(queens.pop())  #: backtrack
        else:
            squares.remove(queen)  #: reject
        queen = choose(queens, squares, weights)


board = [(row, column) for row in range(N) for column in range(N)]
ones = {line: 1 for square in board for line in lines(square)}
columns = next(solve([], board, ones, choose([], board, ones)), None)  #: start
print(columns, "after", tests, "tests")  #: end
