from itertools import permutations

N: int = 8


def safe(q: tuple[int, ...]) -> bool:
    for col in range(1, N):
        for i in range(col):
            if abs(q[i] - q[col]) == col - i:
                return False  # @reject
    return True


for q in permutations(range(1, N + 1)):  # @start @permute @done @loop
    if safe(q):
        print(*q)  # @solution
