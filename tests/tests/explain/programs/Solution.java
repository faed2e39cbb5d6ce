class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final Set<Integer> columns = new HashSet<>(), rising = new HashSet<>(), falling = new HashSet<>();
    private StringBuilder[] board;

    public List<List<String>> solveNQueens(int n) {
        board = new StringBuilder[n];
        for (int row = 0; row < n; row++) board[row] = new StringBuilder(".".repeat(n));
        place(0, n);
        return found;
    }

    private void place(int row, int n) {
        if (row == n) {
            found.add(Arrays.stream(board).map(line -> { return line.toString(); }).collect(Collectors.toList()));
            return;
        }
        int col;
        for (col = 0; col < n; col++) {
            if (columns.contains(col) || rising.contains(row + col) || falling.contains(row - col)) continue;
            columns.add(col); rising.add(row + col); falling.add(row - col);
            board[row].setCharAt(col, 'Q');
            place(row + 1, n);
            board[row].setCharAt(col, '.');
            columns.remove(col);
            rising.remove(row + col);
            falling.remove(row - col);
        }
    }
}
