/* Each problem as a textbook searches it, on the benchmark's instance. It prints its number of calls. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static long long nodes, solutions;
static int chosen[128];
static bool used[128];
/* Sizes are variables, so that the compiler knows no more of them than ours does. */
static volatile int sizes[] = {11, 27, 31, 24, 6, 16, 17, 5};
static int n, items[64], limit, best = -1, degree, around[32][6], grid[9][9];

static void permutations(int depth) {
  nodes++;
  if (depth == n) { solutions++; return; }
  for (int i = 0; i < n; i++)
    if (!used[i]) {
      used[i] = true;
      chosen[depth] = i;
      permutations(depth + 1);
      used[i] = false;
    }
}

static void subsets(int depth) {
  nodes++;
  if (depth == n) { solutions++; return; }
  for (int take = 1; take >= 0; take--) {
    chosen[depth] = take;
    subsets(depth + 1);
  }
}

static void subset_sum(int depth, int sum, int rest) {
  nodes++;
  if (sum == limit) { solutions++; return; }
  for (int take = 1; take >= 0 && depth < n; take--) {
    int next = sum + take * items[depth];
    if (next <= limit && next + rest - items[depth] >= limit) {
      chosen[depth] = take;
      subset_sum(depth + 1, next, rest - items[depth]);
    }
  }
}

static int worth[64];

static long long bound(int depth, int weight, long long value) {
  for (int room = limit - weight; depth < n; room -= items[depth], value += worth[depth++])
    if (items[depth] > room) return value + (long long)worth[depth] * room / items[depth];
  return value;
}

static void knapsack(int depth, int weight, int value) {
  nodes++;
  if (depth == n && value > best) { best = value; solutions++; return; }
  for (int take = 1; take >= 0 && depth < n; take--) {
    int w = weight + take * items[depth], v = value + take * worth[depth];
    if (w <= limit && bound(depth + 1, w, v) > best) {
      chosen[depth] = take;
      knapsack(depth + 1, w, v);
    }
  }
}

static void maze(int r, int c, int depth) {
  static const int down[] = {1, 0, 0, -1}, across[] = {0, -1, 1, 0};
  nodes++;
  if (r == n - 1 && c == n - 1) { solutions++; return; }
  for (int way = 0; way < 4; way++) {
    int y = r + down[way], x = c + across[way];
    if (y >= 0 && y < n && x >= 0 && x < n && grid[y][x] == 0 && !used[y * n + x]) {
      used[y * n + x] = true;
      chosen[depth] = way;
      maze(y, x, depth + 1);
      used[y * n + x] = false;
    }
  }
}

static bool fits(int r, int c, int digit) {
  for (int i = 0; i < 9; i++)
    if (grid[r][i] == digit || grid[i][c] == digit || grid[r - r % 3 + i / 3][c - c % 3 + i % 3] == digit) return false;
  return true;
}

static void sudoku(int cell) {
  nodes++;
  while (cell < 81 && grid[cell / 9][cell % 9]) cell++;
  if (cell == 81) { solutions++; return; }
  for (int digit = 1; digit <= 9; digit++)
    if (fits(cell / 9, cell % 9, digit)) {
      grid[cell / 9][cell % 9] = digit;
      sudoku(cell + 1);
      grid[cell / 9][cell % 9] = 0;
    }
}

static void colouring(int vertex) {
  nodes++;
  if (vertex == n) { solutions++; return; }
  for (int colour = 1; colour <= limit; colour++) {
    int i = 0;
    while (i < degree && chosen[around[vertex][i]] != colour) i++;
    if (i == degree) {
      chosen[vertex] = colour;
      colouring(vertex + 1);
      chosen[vertex] = 0;
    }
  }
}

static void hamilton(int vertex, int count) {
  nodes++;
  if (count == n && around[vertex][0] == 0) { solutions++; return; }
  for (int i = 0; i < degree; i++) {
    int next = around[vertex][i];
    if (!used[next]) {
      used[next] = true;
      chosen[count] = next;
      hamilton(next, count + 1);
      used[next] = false;
    }
  }
}

static void tour(int r, int c, int count) {
  static const int down[] = {2, 1, -1, -2, -2, -1, 1, 2}, across[] = {1, 2, 2, 1, -1, -2, -2, -1};
  nodes++;
  if (count == n * n) { solutions++; return; }
  for (int jump = 0; jump < 8; jump++) {
    int y = r + down[jump], x = c + across[jump];
    if (y >= 0 && y < n && x >= 0 && x < n && grid[y][x] == 0) {
      grid[y][x] = count + 1;
      tour(y, x, count + 1);
      grid[y][x] = 0;
    }
  }
}

/* A ring, with each vertex joined to those within reach of it. */
static void band(int reach) {
  degree = 2 * reach;
  for (int v = 0; v < n; v++)
    for (int other = 0, count = 0; other < n; other++)
      if (other != v && ((other - v + n) % n <= reach || (v - other + n) % n <= reach)) around[v][count++] = other;
}

int main(int count, char **words) {
  const char *name = count > 1 ? words[1] : "";
  if (!strcmp(name, "permutations")) {
    n = sizes[0];
    permutations(0);
  } else if (!strcmp(name, "subsets")) {
    n = sizes[1];
    subsets(0);
  } else if (!strcmp(name, "subset-sum")) {
    n = sizes[2], limit = 248;
    for (int i = 0; i < n; i++) items[i] = i + 1;
    subset_sum(0, 0, n * (n + 1) / 2);
  } else if (!strcmp(name, "knapsack")) {
    n = sizes[3], limit = 12001;
    for (int i = 0; i < n; i++) items[i] = worth[i] = 1002 + 2 * i;
    knapsack(0, 0, 0);
  } else if (!strcmp(name, "maze")) {
    n = sizes[4], used[0] = true;
    maze(0, 0, 0);
  } else if (!strcmp(name, "sudoku")) {
    const char *given = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    for (int i = 0; i < 81; i++) grid[i / 9][i % 9] = given[i] == '.' ? 0 : given[i] - '0';
    sudoku(0);
  } else if (!strcmp(name, "colouring")) {
    n = sizes[5], limit = 5;
    band(2);
    colouring(0);
  } else if (!strcmp(name, "hamilton")) {
    n = sizes[6], used[0] = true;
    band(3);
    hamilton(0, 1);
  } else if (!strcmp(name, "knights-tour")) {
    n = sizes[7], grid[0][0] = 1;
    tour(0, 0, 1);
  }
  printf("%lld\n", nodes);
  return solutions == 0;
}
