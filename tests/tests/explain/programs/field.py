class Puzzle:
    def __init__(self, n):
        self.n = n
        self.path = []
        self.found = []

    def attacked(self, col):
        row = len(self.path)
        for r, c in enumerate(self.path):
            if c == col or r + c == row + col or r - c == row - col:
                return True
        return False

    def extend(self):
        if len(self.path) == self.n:
            self.found.append(list(self.path))
        for col in range(self.n):
            if not self.attacked(col):
                self.path.append(col)
                self.extend()
                self.path.pop()


def all_solutions(n):
    puzzle = Puzzle(n)
    puzzle.extend()
    return puzzle.found
