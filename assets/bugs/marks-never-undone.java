public class Recursive {
  static final int N = 8;
  static int[] q = new int[N + 1];
  static boolean[]
    flat = new boolean[N + 1],
    down = new boolean[2 * N],
    up = new boolean[2 * N + 1];

  static boolean safe(
      int col, int row) {  // @safe
    return !(flat[row] || up[col + row]
      || down[col - row + N]);
  }

  static void mark(
      int col, int row, boolean taken) {
    flat[row] = taken;
    down[col - row + N] = taken;
    up[col + row] = taken;
  }

  static void show() {
    String s = "";
    for (int i = 1; i <= N; i++)
      s += q[i] + " ";
    System.out.println(s.trim());
  }

  static void place(int col) {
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
//+        mark(col, row, false);  // @call @fix
      }
  }

  public static void main(
      String[] args) {
    place(1);  // @start
  }
}
