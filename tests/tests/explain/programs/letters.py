class Solution:
    def solveNQueens(self, n):
        grid = [["."] * n for _ in range(n)]
        columns, sums, differences = set(), set(), set()
        answers = []

        def fill(r):
            if r == n:
                answers.append(["".join(line) for line in grid])
                return
            for c in range(n):
                if c in columns or r + c in sums or r - c in differences:
                    continue
                grid[r][c] = "Q"
                columns.add(c)
                sums.add(r + c)
                differences.add(r - c)
                fill(r + 1)
                grid[r][c] = "."
                columns.remove(c)
                sums.remove(r + c)
                differences.remove(r - c)

        fill(0)
        return answers
