N: int = 8
stack: list[int] = []


def safe(col: int, row: int) -> bool:  # @safe
    for i in range(1, col):
        d = abs(stack[i - 1] - row)
        if d == 0 or d == col - i:
            return False
    return True


def show() -> None:
    print(*stack)


def search() -> None:
    col, row = 1, 1  # @start
    while True:  # @loop
        if col > N:
            show()  # @solution
        if col > N or row > N:
            if not stack:
                return  # @done
            col -= 1  # @back
            row = stack.pop() + 1  # @resume
        elif safe(col, row):  # @try
            stack.append(row)  # @place
            col, row = col + 1, 1
        else:
            row += 1  # @next


search()
