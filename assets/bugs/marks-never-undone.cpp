#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
vector<int> q(N + 1);
vector<bool> flat(N + 1);
vector<bool> down(2 * N);
vector<bool> up(2 * N + 1);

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

void show() {
  for (int i = 1; i < N; i++)
    cout << q[i] << ' ';
  cout << q[N] << endl;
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

int main() {
  place(1);  // @start
}
