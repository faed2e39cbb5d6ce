def is_valid(position, k):
    for i in range(k):
        if position[i] == position[k]:
            return False
        if abs(position[i] - position[k]) == k - i:
            return False
    return True


def search(position, k, found):
    if k == len(position):
        found.append(position[:])
        return
    for value in range(len(position)):
        position[k] = value
        if is_valid(position, k):
            search(position, k + 1, found)


def queens(n):
    found = []
    search([-1] * n, 0, found)
    return found
