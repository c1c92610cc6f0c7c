n = int(input("Enter the number of queens: "))
x = [0] * (n + 1)


def can_place(k, i):
    j = 1
    while j < k:
        if x[j] == i or abs(x[j] - i) == abs(j - k):
            return False
        j += 1
    return True


def queens(k):
    for i in range(1, n + 1):
        if can_place(k, i):
            x[k] = i
            if k == n:
                print(x[1:])
            else:
                queens(k + 1)


queens(1)
