def fits(x, k):
    for i in range(k):
        if x[i] == x[k] or abs(x[i] - x[k]) == k - i:
            return False
    return True


n = int(input())
x = [-1] * n
k = 0
while k >= 0:
    x[k] += 1
    if x[k] == n:
        x[k] = -1
        k -= 1
    elif fits(x, k):
        if k == n - 1:
            print(x)
        else:
            k += 1
