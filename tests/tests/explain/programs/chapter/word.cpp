class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int r = 0; r < board.size(); r++)
            for (int c = 0; c < board[0].size(); c++)
                if (spells(board, word, r, c, 0)) return true;
        return false;
    }

    bool spells(vector<vector<char>>& board, const string& word, int r, int c, int k) {
        if (k == word.size()) return true;
        if (r < 0 || c < 0 || r >= board.size() || c >= board[0].size() || board[r][c] != word[k]) return false;
        board[r][c] = '#';
        bool found = spells(board, word, r + 1, c, k + 1) || spells(board, word, r - 1, c, k + 1)
            || spells(board, word, r, c + 1, k + 1) || spells(board, word, r, c - 1, k + 1);
        board[r][c] = word[k];
        return found;
    }
};
