#include <stdio.h>
#include <stdlib.h>

int n, q[20];

int safe(int col, int row) {
    for (int i = 0; i < col; i++) {
        if (q[i] == row) return 0;
        if (abs(q[i] - row) == col - i) return 0;
    }
    return 1;
}

void place(int col) {
    if (col == n) {
        for (int i = 0; i < n; i++) printf("%d ", q[i]);
        printf("\n");
        return;
    }
    for (int row = 0; row < n; row++) {
        if (safe(col, row)) {
            q[col] = row;
            place(col + 1);
        }
    }
}

int main(void) {
    printf("How many queens? ");
    if (scanf("%d", &n) == 1) place(0);
    return 0;
}
