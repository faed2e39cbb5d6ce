#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
vector<int> q(N + 1);

bool safe(int col, int row) {  // @safe
  for (int i = 1; i < col; i++) {
    int d = abs(q[i] - row);
    if (d == 0 || d == col - i)
      return false;
  }
  return true;
}

void show() {
  for (int i = 1; i < N; i++)
    cout << q[i] << ' ';
  cout << q[N] << endl;
}

void search() {
  int col = 1, row = 1;  // @start
  while (true) {  // @loop
    if (col > N) show();  // @solution
    if (col > N || row > N) {
      if (col == 1) return;  // @done
      col--;  // @back
      row = q[col] + 1;  // @resume
    } else if (safe(col, row)) {  // @try
      q[col] = row;  // @place
      col++;
      row = 1;
    } else {
      row++;  // @next
    }
  }
}

int main() {
  search();
}
