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


def search() -> None:
    col, row = 1, 1  # @start
    while True:  # @loop
        if col > N:
            show()  # @solution
        if col > N or row > N:
            if col == 1:
                return  # @done
            col -= 1  # @back
            row = q[col] + 1  # @resume
        elif safe(col, row):  # @try
            q[col] = row  # @place
            col, row = col + 1, 1
        else:
            row += 1  # @next


search()
