from random import choice

N: int = 8
K: int = 2
RESTARTS: int = 0
ALL: range = range(1, N + 1)
q: list[int] = [0] * (N + 1)


def safe(col: int, row: int) -> bool:
    return all(
        abs(q[i] - row) not in (0, col - i)
        for i in range(1, col)
    )


def place(col: int) -> bool:
    if col > N:
        return True
    for row in ALL:
        if safe(col, row):  # @try @clash
            q[col] = row  # @place
            if place(col + 1):  # @backtrack
                return True
    return False


def attempt() -> bool:
    for col in range(1, K + 1):
        ok = [r for r in ALL if safe(col, r)]
        if not ok:
            return False
        q[col] = choice(ok)  # @random
    return place(K + 1)


for _ in range(RESTARTS + 1):  # @start @restart
    if attempt():  # @done @stuck
        print(*q[1:])  # @solution
        break
