#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 8 };
int q[N];

bool safe(int col, int row) {  // @safe
  for (int i = 0; i < col; i++) {
    int d = abs(q[i] - row);
    if (d == 0 || d == col - i)
      return false;
  }
  return true;
}

void show(void) {
  for (int i = 0; i < N - 1; i++)
    printf("%d ", q[i] + 1);
  printf("%d\n", q[N - 1] + 1);
}

void search(void) {
  int col = 0, row = 0;  // @start
  while (true) {  // @loop
    if (col == N) show();  // @solution
    if (col == N || row == N) {
      if (col == 0) return;  // @done
      col--;  // @back
      row = q[col] + 1;  // @resume
    } else if (safe(col, row)) {  // @try
      q[col] = row;  // @place
      col++;
      row = 0;
    } else {
      row++;  // @next
    }
  }
}

int main(void) {
  search();
  return 0;
}
