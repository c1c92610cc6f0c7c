def solve(n):
    return assign({}, {row: set(range(n)) for row in range(n)})


def assign(chosen, domains):
    if not domains:
        return [chosen[row] for row in sorted(chosen)]
    row = min(domains, key=lambda r: len(domains[r]))
    for col in sorted(domains[row]):
        chosen[row] = col
        rest = {r: d - {col, col + r - row, col - r + row} for r, d in domains.items() if r != row}
        result = assign(chosen, rest)
        if result:
            return result
        del chosen[row]
    return None
