from random import choices, randint, random

N: int = 8
RESTARTS: int = 0
PAIRS: int = N * (N - 1) // 2
Board = list[int]


def fitness(q: Board) -> int:
    return sum(
        abs(q[i] - q[j]) not in (0, j - i)
        for j in range(N) for i in range(j)
    )


def breed(boards: list[Board]) -> Board:
    fit = [fitness(q) for q in boards]
    odds = [(f - min(fit) + 1)**2 for f in fit]
    a, b = choices(boards, odds, k=2)  # @select @loop
    cut = randint(1, N - 1)
    child = a[:cut] + b[cut:]  # @cross
    if random() < 0.8:  # @mutate
        col = randint(0, N - 1)
        child[col] = randint(1, N)
    return child


def attempt() -> Board | None:
    boards = [
        [randint(1, N) for _ in range(N)]
        for _ in range(12)
    ]
    for _ in range(1000):
        new = [max(boards, key=fitness)]  # @generation
        while fitness(new[-1]) < PAIRS:
            if len(new) == 12:
                break
            new.append(breed(boards))
        else:
            return new[-1]
        boards = new
    return None  # @stuck


for _ in range(RESTARTS + 1):  # @start @restart
    if q := attempt():  # @done
        print(*q)  # @solution
        break
