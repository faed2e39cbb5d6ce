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

void place(int col) {  // @enter
  if (col > N) {
    show();  // @solution
    return;
  }
  for (int row = 1; row <= N; row++)  // @loop
    if (safe(col, row)) {  // @try
      q[col] = row;  // @place
      place(col + 1);  // @call
    }
}

int main() {
  place(1);  // @start
}
