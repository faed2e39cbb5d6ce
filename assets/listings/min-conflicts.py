from random import choice

N: int = 8
RESTARTS: int = 0
ALL: range = range(1, N + 1)
q: list[int] = [0] * (N + 1)


def attacks(col: int, row: int) -> int:
    return sum(
        abs(q[i] - row) in (0, abs(i - col))
        for i in ALL if i != col and q[i]
    )


def least_hit(col: int) -> int:
    count = {r: attacks(col, r) for r in ALL}
    least = min(count.values())
    return choice(
        [r for r in ALL if count[r] == least])


def attempt() -> bool:
    q[1:] = [0] * N  # @deal
    for col in ALL:
        q[col] = least_hit(col)  # @greedy
    moves = 0
    while hit := [  # @loop
        i for i in ALL if attacks(i, q[i])
    ]:
        if moves == 1000 + 10 * N:
            return False  # @stuck
        col = choice(hit)  # @pick
        q[col] = least_hit(col)  # @move
        moves += 1
    return True


for _ in range(RESTARTS + 1):  # @start @restart
    if attempt():  # @done @stuck
        print(*q[1:])  # @solution
        break
