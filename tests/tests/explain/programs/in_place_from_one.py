n = int(input())
Q = [0] * (n + 1)
row_free = [True] * (n + 1)
sum_free = [True] * (2 * n + 1)
difference_free = [True] * (2 * n + 1)


def place(i):
    for j in range(1, n + 1):
        if row_free[j] and sum_free[i + j] and difference_free[i - j + n]:
            Q[i] = j
            row_free[j] = False
            sum_free[i + j] = False
            difference_free[i - j + n] = False
            if i < n:
                place(i + 1)
            else:
                print(*Q[1:])
            row_free[j] = True
            sum_free[i + j] = True
            difference_free[i - j + n] = True


place(1)
