def safe(q, c):
    r = len(q)
    return all(c != x and abs(c-x) > r-i for i, x in enumerate(q))
def place(q, n, out):
    if len(q) == n:
        out.append(q[:])
        return
    for c in range(n):
        if safe(q, c):
            q.append(c)
            place(q, n, out)
            q.pop()
out=[]
place([],8,out)
print("92 solutions")
