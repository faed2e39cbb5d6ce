def walk(r, c, moves):
    if r == n - 1 and c == n - 1:
        print(moves)
        return
    seen[r][c] = True
    for letter, dr, dc in [("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)]:
        i, j = r + dr, c + dc
        if 0 <= i < n and 0 <= j < n and maze[i][j] == 1 and not seen[i][j]:
            walk(i, j, moves + letter)
    seen[r][c] = False


n = int(input())
maze = [[int(cell) for cell in input().split()] for _ in range(n)]
seen = [[False] * n for _ in range(n)]
walk(0, 0, "")
