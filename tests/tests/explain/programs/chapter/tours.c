#include <stdio.h>

int n, board[8][8];
const int down[] = {2, 1, -1, -2, -2, -1, 1, 2}, across[] = {1, 2, 2, 1, -1, -2, -2, -1};

int knight(int r, int c, int count) {
    board[r][c] = count;
    if (count == n * n) return 1;
    for (int k = 0; k < 8; k++) {
        int i = r + down[k], j = c + across[k];
        if (i >= 0 && i < n && j >= 0 && j < n && board[i][j] == 0 && knight(i, j, count + 1)) return 1;
    }
    board[r][c] = 0;
    return 0;
}

int main(void) {
    scanf("%d", &n);
    if (!knight(0, 0, 1)) return puts("There is no tour."), 0;
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) printf("%3d", board[i][j]);
    return 0;
}
