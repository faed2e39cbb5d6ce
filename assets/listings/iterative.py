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


def search() -> None:
    col, row = 0, 0  # @start
    while True:  # @loop
        if col == N:
            show()  # @solution
        if col == N or row == N:
            if col == 0:
                return  # @done
            col -= 1  # @back
            row = q[col] + 1  # @resume
        elif safe(col, row):  # @try
            q[col] = row  # @place
            col, row = col + 1, 0
        else:
            row += 1  # @next


search()
