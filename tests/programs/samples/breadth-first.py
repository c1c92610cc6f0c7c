from collections import deque

n = int(input())
queue = deque([()])
while queue:
    board = queue.popleft()
    if len(board) == n:
        print(list(board))
        continue
    for col in range(n):
        if all(col != c and abs(col - c) != len(board) - r for r, c in enumerate(board)):
            queue.append(board + (col,))
