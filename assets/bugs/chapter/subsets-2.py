ITEMS = [1, 2, 3]
chosen: list[int] = []
subsets: list[list[int]] = []

def extend(start: int) -> None:
    subsets.append(chosen)
    for i in range(start, len(ITEMS)):
        chosen.append(ITEMS[i])
        extend(i + 1)
        chosen.pop()

extend(0)
print(subsets)
