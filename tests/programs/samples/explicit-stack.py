def solve(n):
    solutions = []
    stack = [[]]
    while stack:
        state = stack.pop()
        if len(state) == n:
            solutions.append(state)
            continue
        for col in range(n):
            if all(col != c and abs(col - c) != len(state) - r for r, c in enumerate(state)):
                stack.append(state + [col])
    return solutions
