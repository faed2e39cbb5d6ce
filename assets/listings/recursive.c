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

void place(int col) {  // @enter
  if (col == N) {
    show();  // @solution
    return;
  }
  for (int row = 0; row < N; row++)  // @loop
    if (safe(col, row)) {  // @try
      q[col] = row;  // @place
      place(col + 1);  // @call
    }
}

int main(void) {
  place(0);  // @start
  return 0;
}
