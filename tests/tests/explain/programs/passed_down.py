def safe(queens, row):
    for col, other in enumerate(queens):
        if other == row:
            return False
        if abs(other - row) == len(queens) - col:
            return False
    return True


def place(n, queens):
    if len(queens) == n:
        print(queens)
        return
    for row in range(n):
        if safe(queens, row):
            place(n, queens + [row])


place(int(input("N? ")), [])
