#include <stdio.h>
#include <stdlib.h>
#define EACH(i, n) for (register int i = 0; i < (n); i++)

typedef struct { int size; int *rows; } Board;

static int safe(const Board *board, int col, int row) {
    EACH(other, col)
        if (board->rows[other] == row || abs(board->rows[other] - row) == col - other) return 0;
    return 1;
}

static void place(Board *board, int col) {
    if (col == board->size) {
        EACH(i, col) printf("%d ", board->rows[i] + 1);
        puts("");
        return;
    }
    EACH(row, board->size) {
        if (!safe(board, col, row)) continue;
        board->rows[col] = row;
        place(board, col + 1);
    }
}

int main(void) {
    Board board;
    if (scanf("%d", &board.size) != 1) return 1;
    board.rows = calloc(board.size, sizeof(int));
    place(&board, 0);
    free(board.rows);
    return 0;
}
