from random import choice, randint

N: int = 8
SIDEWAYS: int = 0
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


def after(col: int, row: int) -> int:
    lost = attacks(col, q[col])
    return h() - lost + attacks(col, row)


def attempt() -> bool:
    q[1:] = [randint(1, N) for _ in ALL]  # @deal
    flat = 0
    while h() > 0:  # @loop
        moves = {  # @survey
            (i, r): after(i, r) for i in ALL
            for r in ALL if r != q[i]
        }
        best = min(moves.values())
        flat = flat + 1 if best == h() else 0
        if best > h() or flat > SIDEWAYS:
            return False  # @stuck
        col, row = choice([
            m for m in moves if moves[m] == best
        ])
        q[col] = row  # @move
    return True


for _ in range(RESTARTS + 1):  # @start @restart
    if attempt():  # @done @stuck
        print(*q[1:])  # @solution
        break
