from math import exp
from random import choice, randint, random

N: int = 8
RESTARTS: int = 0
ALL: range = range(1, N + 1)
q: list[int] = [0] * (N + 1)


def attacks(col: int, row: int) -> int:
    return sum(
        abs(q[i] - row) in (0, abs(i - col))
        for i in ALL if i != col and q[i]
    )


def h() -> int:
    ends = [attacks(i, q[i]) for i in ALL]
    return sum(ends) // 2


def attempt() -> bool:
    q[1:] = [randint(1, N) for _ in ALL]  # @deal
    t = 1.0
    while h() > 0:  # @loop
        if t < 0.02:
            return False  # @stuck
        col = randint(1, N)
        row = choice(  # @propose
            [r for r in ALL if r != q[col]])
        rise = attacks(col, row)
        rise -= attacks(col, q[col])
        if random() < exp(-max(rise, 0) / t):  # @refuse
            q[col] = row  # @move
        t *= 1 - 1 / (5 * N * N)
    return True


for _ in range(RESTARTS + 1):  # @start @restart
    if attempt():  # @done @stuck
        print(*q[1:])  # @solution
        break
