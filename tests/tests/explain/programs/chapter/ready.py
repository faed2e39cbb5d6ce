"""An answer to each ready assignment. A test adds the call of one."""


def numbers():
    return [int(word) for word in input().split()]


def show(solutions):
    print("\n".join(" ".join(map(str, one)) for one in solutions) if solutions else "No solution")


def answer_permutations():
    def orders(rest):
        return [[item] + more for i, item in enumerate(rest) for more in orders(rest[:i] + rest[i + 1 :])] or [[]]

    input()
    show(orders(numbers()))


def answer_subsets():
    def subsets(rest):
        return [[]] + [[item] + more for i, item in enumerate(rest) for more in subsets(rest[i + 1 :])]

    input()
    show(subsets(numbers()))


def answer_subset_sum():
    def sums(rest, left):
        if left == 0:
            return [[]]
        return [[item] + more for i, item in enumerate(rest) if item <= left for more in sums(rest[i + 1 :], left - item)]

    input()
    show(sums(numbers(), int(input())))


def answer_knapsack():
    def best(goods, room):
        loads = [value + best(goods[i + 1 :], room - weight) for i, (weight, value) in enumerate(goods) if weight <= room]
        return max(loads, default=0)

    n, capacity = numbers()
    print(best([numbers() for _ in range(n)], capacity))


def answer_maze():
    def ways(r, c, seen):
        if not (0 <= r < n and 0 <= c < n and maze[r][c]) or (r, c) in seen:
            return []
        if r == c == n - 1:
            return [""]
        moves = [("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)]
        return [letter + rest for letter, down, right in moves for rest in ways(r + down, c + right, seen + [(r, c)])]

    n = int(input())
    maze = [numbers() for _ in range(n)]
    show([[way] for way in ways(0, 0, [])])


def answer_sudoku():
    def fill(cell):
        r, c = divmod(cell, 9)
        if r == 9 or grid[r][c]:
            return r == 9 or fill(cell + 1)
        for d in range(1, 10):
            if all(d not in (grid[r][i], grid[i][c], grid[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3]) for i in range(9)):
                grid[r][c] = d
                if fill(cell + 1):
                    return True
                grid[r][c] = 0
        return False

    grid = [numbers() for _ in range(9)]
    show(fill(0) and grid)


def answer_colouring():
    def colourings(given):
        if len(given) == n:
            return [given]
        taken = [colour for colour, is_joined in zip(given, edges[len(given)]) if is_joined]
        return [whole for colour in range(1, count + 1) if colour not in taken for whole in colourings(given + [colour])]

    n, count = numbers()
    edges = [numbers() for _ in range(n)]
    show(colourings([]))


def answer_hamilton():
    def cycles(path):
        if len(path) == n and edges[path[-1]][0]:
            return [[v + 1 for v in path]]
        return [whole for v in range(n) if edges[path[-1]][v] and v not in path for whole in cycles(path + [v])]

    n = int(input())
    edges = [numbers() for _ in range(n)]
    show(cycles([0])[:1])


def answer_knights_tour():
    def onward(path):
        r, c = path[-1]
        return [(i, j) for i in range(n) for j in range(n) if abs((i - r) * (j - c)) == 2 and (i, j) not in path]

    def tour(path):
        if len(path) == n * n:
            return path
        squares = sorted(onward(path), key=lambda square: len(onward(path + [square])))
        return next(filter(None, (tour(path + [square]) for square in squares)), None)

    n, row, col = numbers()
    found = tour([(row - 1, col - 1)])
    show(found and [[(found + [(r, c)]).index((r, c)) + 1 if (r, c) in found else 0 for c in range(n)] for r in range(n)])


def answer_word_search():
    def spells(path):
        if len(path) == len(word):
            return True
        near = [(i, j) for i, j in squares if not path or abs(i - path[-1][0]) + abs(j - path[-1][1]) == 1]
        return any(spells(path + [(i, j)]) for i, j in near if grid[i][j] == word[len(path)] and (i, j) not in path)

    rows, cols = numbers()
    grid, word = [input() for _ in range(rows)], input()
    squares = [(i, j) for i in range(rows) for j in range(cols)]
    print(spells([]))
