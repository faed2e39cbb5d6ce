N: int = 8
q: list[int] = [0] * (N + 1)
flat: list[bool] = [False] * (N + 1)
down: list[bool] = [False] * (2 * N)
up: list[bool] = [False] * (2 * N + 1)


def safe(col: int, row: int) -> bool:  # @safe
    return not (flat[row] or up[col + row]
                or down[col - row + N])


def mark(
    col: int, row: int, taken: bool
) -> None:
    flat[row] = taken
    down[col - row + N] = taken
    up[col + row] = taken


def show() -> None:
    print(*q[1:])


def place(col: int) -> None:
    if col > N:
        show()  # @solution
        return
    for row in range(1, N + 1):
        if safe(col, row):  # @try
            q[col] = row
            mark(col, row, True)  # @place
            place(col + 1)
            mark(col, row, True)  # @call @bug
#+            mark(col, row, False)  # @call @fix


place(1)  # @start
