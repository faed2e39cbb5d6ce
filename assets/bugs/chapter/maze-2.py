MAZE = ["S..", "...", "##E"]
MOVES = [(1, 0), (0, -1), (0, 1)]
path: list[tuple[int, int]] = []

def walk(row: int, col: int) -> None:
    if not (0 <= row < 3 and 0 <= col < 3):
        return
    if MAZE[row][col] == "#" or (row, col) in path:
        return
    path.append((row, col))
    if MAZE[row][col] == "E":
        print(path)
    else:
        for down, right in MOVES:
            walk(row + down, col + right)
    path.pop()

walk(0, 0)
