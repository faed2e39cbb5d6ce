N: int = 8
q: list[int] = [0] * (N + 1)


def safe(row: int, taken: int) -> bool:  # @safe
    return not taken & (1 << (row - 1))


def show() -> None:
    print(*q[1:])


def place(  # @enter
    col: int, flat: int, down: int, up: int
) -> None:
    if col > N:
        show()  # @solution
        return
    taken = flat | down | up
    for row in range(1, N + 1):  # @loop
        if safe(row, taken):  # @try
            q[col] = row  # @place
            bit = 1 << (row - 1)
            place(col + 1, flat | bit,  # @call
                  (down | bit) << 1,
                  (up | bit) >> 1)


place(1, 0, 0, 0)  # @start
