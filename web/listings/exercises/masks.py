# This counts with bit masks. Why is its count too low?
def count(n, row=0, down=0, left=0, right=0):
    if row == n:
        return 1
    total = 0
    untried = (2 ** (n - 1) - 1) & ~(down | left | right)
    while untried:
        queen = untried & -untried
        untried ^= queen
        total += count(n, row + 1, down | queen, (left | queen) >> 1, (right | queen) << 1)
    return total


print(count(int(input("How many queens? "))), "solutions")
