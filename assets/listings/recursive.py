N: int = 8
q: list[int] = [0] * N


def safe(col: int, row: int) -> bool:  # @safe
    for i in range(col):
        d = abs(q[i] - row)
        if d == 0 or d == col - i:
            return False
    return True


def show() -> None:
    print(*(i + 1 for i in q))


def place(col: int) -> None:  # @enter
    if col == N:
        show()  # @solution
        return
    for row in range(N):  # @loop
        if safe(col, row):  # @try
            q[col] = row  # @place
            place(col + 1)  # @call


place(0)  # @start
