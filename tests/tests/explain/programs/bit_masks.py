def count(n, rows, rising, falling):
    if rows == (1 << n) - 1:
        return 1
    total = 0
    free = ~(rows | rising | falling) & ((1 << n) - 1)
    while free:
        bit = free & -free
        free -= bit
        total += count(n, rows | bit, (rising | bit) << 1, (falling | bit) >> 1)
    return total


print(count(int(input()), 0, 0, 0))
