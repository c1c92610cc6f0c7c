def count_queens(n):
    full = (1 << n) - 1

    def go(cols, ld, rd):
        if cols == full:
            return 1
        found = 0
        free = full & ~(cols | ld | rd)
        while free:
            bit = free & -free
            free -= bit
            found += go(cols | bit, (ld | bit) << 1, (rd | bit) >> 1)
        return found

    return go(0, 0, 0)
