def can_stand(cells, row, col):
    for back in range(1, col + 1):
        if cells[row][col - back] == 1:
            return False
        if row - back >= 0 and cells[row - back][col - back] == 1:
            return False
        if row + back < len(cells) and cells[row + back][col - back] == 1:
            return False
    return True


def solve(cells, col):
    if col == len(cells):
        for line in cells:
            print(*line)
        print()
        return
    for row in range(len(cells)):
        if can_stand(cells, row, col):
            cells[row][col] = 1
            solve(cells, col + 1)
            cells[row][col] = 0


size = int(input())
solve([[0] * size for _ in range(size)], 0)
