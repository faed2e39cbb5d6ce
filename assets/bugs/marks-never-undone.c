#include <stdbool.h>
#include <stdio.h>

enum { N = 8 };
int q[N + 1];
bool flat[N + 1];
bool down[2 * N], up[2 * N + 1];

bool safe(int col, int row) {  // @safe
  return !(flat[row] || up[col + row]
    || down[col - row + N]);
}

void mark(
    int col, int row, bool taken) {
  flat[row] = taken;
  down[col - row + N] = taken;
  up[col + row] = taken;
}

void show(void) {
  for (int i = 1; i < N; i++)
    printf("%d ", q[i]);
  printf("%d\n", q[N]);
}

void place(int col) {
  if (col > N) {
    show();  // @solution
    return;
  }
  for (int row = 1; row <= N; row++)
    if (safe(col, row)) {  // @try
      q[col] = row;
      mark(col, row, true);  // @place
      place(col + 1);
      mark(col, row, true);  // @call @bug
//+      mark(col, row, false);  // @call @fix
    }
}

int main(void) {
  place(1);  // @start
  return 0;
}
