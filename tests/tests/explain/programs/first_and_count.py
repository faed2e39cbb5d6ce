n = int(input())
queens = []
first = None
count = 0


def is_safe(col):
    row = len(queens)
    return all(col != other and abs(col - other) != row - above for above, other in enumerate(queens))


def place():
    global first, count
    if len(queens) == n:
        count += 1
        if first is None:
            first = queens[:]
        return
    for col in range(n):
        if is_safe(col):
            queens.append(col)
            place()
            queens.pop()


place()
if first:
    print(*[col + 1 for col in first])
else:
    print("No solution")
print(count)
