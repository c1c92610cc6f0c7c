def total(n):
    a = list(range(n))

    def go(k):
        if k == n:
            return 1
        found = 0
        for i in range(k, n):
            a[k], a[i] = a[i], a[k]
            if all(abs(a[k] - a[j]) != k - j for j in range(k)):
                found += go(k + 1)
            a[k], a[i] = a[i], a[k]
        return found

    return go(0)
