#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
vector<int> q(N + 1);

bool safe(int row, unsigned taken) {  // @safe
  return !(taken & (1u << (row - 1)));
}

void show() {
  for (int i = 1; i < N; i++)
    cout << q[i] << ' ';
  cout << q[N] << endl;
}

void place(int col, unsigned flat,  // @enter
    unsigned down, unsigned up) {
  if (col > N) {
    show();  // @solution
    return;
  }
  unsigned taken = flat | down | up;
  for (int row = 1; row <= N; row++)  // @loop
    if (safe(row, taken)) {  // @try
      q[col] = row;  // @place
      unsigned bit = 1u << (row - 1);
      place(col + 1, flat | bit,  // @call
        (down | bit) << 1,
        (up | bit) >> 1);
    }
}

int main() {
  place(1, 0, 0, 0);  // @start
}
