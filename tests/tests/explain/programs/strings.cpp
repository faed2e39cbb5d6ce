class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        column.assign(n, false);
        sum.assign(2 * n, false);
        difference.assign(2 * n, false);
        fill(board, 0, n);
        return answers;
    }

private:
    vector<vector<string>> answers;
    vector<bool> column, sum, difference;

    void fill(vector<string> &board, int r, int n) {
        if (r == n) {
            answers.push_back(board);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (column[c] || sum[r + c] || difference[r - c + n]) continue;
            board[r][c] = 'Q';
            column[c] = sum[r + c] = difference[r - c + n] = true;
            fill(board, r + 1, n);
            board[r][c] = '.';
            column[c] = sum[r + c] = difference[r - c + n] = false;
        }
    }
};
