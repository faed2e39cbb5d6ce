def knapsack(weights, values, capacity):
    best, taken = 0, []

    def go(i, room, value):
        nonlocal best
        if i == len(weights):
            best = max(best, value)
            return
        if weights[i] <= room:
            taken.append(i)
            go(i + 1, room - weights[i], value + values[i])
            taken.pop()
        go(i + 1, room, value)

    go(0, capacity, 0)
    return best
