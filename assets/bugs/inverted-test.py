N: int = 8
q: list[int] = [0] * (N + 1)


def safe(col: int, row: int) -> bool:  # @safe
    for i in range(1, col):
        d = abs(q[i] - row)
        if d == 0 or d == col - i:
            return False
    return True


def show() -> None:
    print(*q[1:])


def place(col: int) -> None:
    if col > N:
        show()  # @solution
        return
    for row in range(1, N + 1):
        if not safe(col, row):  # @try @bug
#+        if safe(col, row):  # @try @fix
            q[col] = row  # @place
            place(col + 1)  # @call


place(1)  # @start
