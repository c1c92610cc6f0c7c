def queens(n, done=()):
    if len(done) == n:
        return [done]
    found = []
    for c in range(n):
        if all(c != d and abs(c - d) != len(done) - i for i, d in enumerate(done)):
            found += queens(n, done + (c,))
    return found


solutions = queens(int(input()))
print(len(solutions), "solutions")
for solution in solutions:
    print(*solution)
