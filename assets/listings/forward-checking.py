N: int = 8
ALL: range = range(1, N + 1)
q: list[int] = [0] * (N + 1)
Left = dict[int, list[int]]


def strike(
    left: Left, col: int, row: int
) -> Left | None:
    after: Left = {}
    for i in sorted(left.keys() - {col}):
        hit = (0, abs(i - col))
        after[i] = [  # @strike
            r for r in left[i]
            if abs(r - row) not in hit
        ]
        if not after[i]:
            return None  # @empty
    return after


def search(left: Left) -> None:
    if not left:
        print(*q[1:])  # @solution
        return
    col = min(left)  # @only-forward-checking
    col = min(  # @only-mrv @choose
        left, key=lambda i: len(left[i]))  # @only-mrv
    for row in left[col]:  # @loop
        q[col] = row  # @place
        after = strike(left, col, row)
        if after is not None:
            search(after)
        q[col] = 0  # @backtrack


search({i: list(ALL) for i in ALL})  # @start @done
