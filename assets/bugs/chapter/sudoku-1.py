grid = [[0, 0, 0, 0], [4, 0, 1, 0], [0, 4, 3, 1], [0, 3, 2, 4]]

def fits(row: int, col: int, digit: int) -> bool:
    top, left = row // 2 * 2, col // 2 * 2
    for i in range(4):
        if digit in (grid[row][i], grid[i][col]):
            return False
        if grid[top + i // 2][left + i % 2] == digit:
            return False
    return True

def solve(cell: int) -> bool:
    if cell == 16:
        return True
    row, col = cell // 4, cell % 4
    if grid[row][col] != 0:
        return solve(cell + 1)
    for digit in range(1, 5):
        if fits(row, col, digit):
            grid[row][col] = digit
            if solve(cell + 1):
                return True
    return False

print(grid if solve(0) else "No solution")
