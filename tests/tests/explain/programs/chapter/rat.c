#include <stdio.h>
#define N 4

int grid[N][N] = {{1, 1, 1, 0}, {1, 0, 1, 0}, {1, 0, 1, 1}, {0, 0, 0, 1}};
int way[N][N];

int solveMaze(int x, int y) {
    if (x >= N || y >= N || grid[x][y] == 0) return 0;
    way[x][y] = 1;
    if (x == N - 1 && y == N - 1) return 1;
    if (solveMaze(x + 1, y)) return 1;
    if (solveMaze(x, y + 1)) return 1;
    way[x][y] = 0;
    return 0;
}

int main(void) {
    if (!solveMaze(0, 0)) return puts("No way"), 0;
    for (int i = 0; i < N; i++, puts(""))
        for (int j = 0; j < N; j++) printf(" %d", way[i][j]);
    return 0;
}
