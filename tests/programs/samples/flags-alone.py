n = int(input())
column = [False] * n
up = [False] * (2 * n - 1)
down = [False] * (2 * n - 1)


def count(i):
    if i == n:
        return 1
    ways = 0
    for j in range(n):
        if column[j] or up[i + j] or down[i - j + n - 1]:
            continue
        column[j] = up[i + j] = down[i - j + n - 1] = True
        ways += count(i + 1)
        column[j] = up[i + j] = down[i - j + n - 1] = False
    return ways


print(count(0))
