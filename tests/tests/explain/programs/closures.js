var solveNQueens = function (n) {
  const found = []
  const safe = (row, col) => placed.every((other, at) => other !== col && Math.abs(other - col) !== row - at)
  const placed = []
  function place(row) {
    if (row === n) return void found.push(placed.map((col) => ".".repeat(col) + "Q" + ".".repeat(n - col - 1)))
    for (let col = 0; col < n; col++) {
      if (!safe(row, col)) continue
      placed.push(col)
      place(row + 1)
      placed.pop()
    }
  }
  place(0)
  return found
}
