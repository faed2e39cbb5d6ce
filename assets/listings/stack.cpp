#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 8;
vector<int> stack;

bool safe(int col, int row) {  // @safe
  for (int i = 1; i < col; i++) {
    int d = abs(stack[i - 1] - row);
    if (d == 0 || d == col - i)
      return false;
  }
  return true;
}

void show() {
  for (int k = 0; k < N - 1; k++)
    cout << stack[k] << ' ';
  cout << stack[N - 1] << endl;
}

void search() {
  int col = 1, row = 1;  // @start
  while (true) {  // @loop
    if (col > N) show();  // @solution
    if (col > N || row > N) {
      if (stack.empty()) return;  // @done
      col--;  // @back
      row = stack.back() + 1;
      stack.pop_back();  // @resume
    } else if (safe(col, row)) {  // @try
      stack.push_back(row);  // @place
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
