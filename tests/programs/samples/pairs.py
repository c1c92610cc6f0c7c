def attacks(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def extend(placed, n, answers):
    if len(placed) == n:
        answers.append(list(placed))
        return
    for y in range(n):
        queen = (len(placed), y)
        if not any(attacks(queen, other) for other in placed):
            placed.append(queen)
            extend(placed, n, answers)
            placed.pop()


def n_queens(n):
    answers = []
    extend([], n, answers)
    return answers
