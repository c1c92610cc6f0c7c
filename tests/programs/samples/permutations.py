from itertools import permutations

n = int(input())
for order in permutations(range(n)):
    ups = {order[i] + i for i in range(n)}
    downs = {order[i] - i for i in range(n)}
    if len(ups) == n and len(downs) == n:
        print(order)
