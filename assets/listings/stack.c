#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 8 };
int stack[N], size = 0;

void push(int row) {
  stack[size++] = row;
}

int pop(void) {
  return stack[--size];
}

bool safe(int col, int row) {  // @safe
  for (int i = 1; i < col; i++) {
    int d = abs(stack[i - 1] - row);
    if (d == 0 || d == col - i)
      return false;
  }
  return true;
}

void show(void) {
  for (int k = 0; k < N - 1; k++)
    printf("%d ", stack[k]);
  printf("%d\n", stack[N - 1]);
}

void search(void) {
  int col = 1, row = 1;  // @start
  while (true) {  // @loop
    if (col > N) show();  // @solution
    if (col > N || row > N) {
      if (size == 0) return;  // @done
      col--;  // @back
      row = pop() + 1;  // @resume
    } else if (safe(col, row)) {  // @try
      push(row);  // @place
      col++;
      row = 1;
    } else {
      row++;  // @next
    }
  }
}

int main(void) {
  search();
  return 0;
}
