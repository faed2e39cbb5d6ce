ITEMS = [1, 2, 3]
used = [False] * len(ITEMS)
order: list[int] = []

def permute() -> None:
    if len(order) == len(ITEMS):
        print(order)
        return
    for i in range(len(ITEMS)):
        if not used[i]:
            used[i] = True
            order.append(ITEMS[i])
            permute()
            order.pop()

permute()
