#include <stdio.h>

int n, m, k, edge[12][12], colour[12];

int fits(int v, int c) {
    for (int u = 1; u < v; u++)
        if (edge[v][u] && colour[u] == c) return 0;
    return 1;
}

void colourFrom(int v) {
    if (v > n) {
        for (int u = 1; u <= n; u++) printf("%d ", colour[u]);
        puts("");
        return;
    }
    for (int c = 1; c <= k; c++) {
        if (fits(v, c)) {
            colour[v] = c;
            colourFrom(v + 1);
            colour[v] = 0;
        }
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int a, b; m-- > 0; edge[a][b] = edge[b][a] = 1) scanf("%d %d", &a, &b);
    colourFrom(1);
    return 0;
}
