public class Iterative {
  static final int N = 8;
  static int[] q = new int[N];

  static boolean safe(
      int col, int row) {  // @safe
    for (int i = 0; i < col; i++) {
      int d = Math.abs(q[i] - row);
      if (d == 0 || d == col - i)
        return false;
    }
    return true;
  }

  static void show() {
    String s = "";
    for (int i = 0; i < N; i++)
      s += (q[i] + 1) + " ";
    System.out.println(s.trim());
  }

  static void search() {
    int col = 0, row = 0;  // @start
    while (true) {  // @loop
      if (col == N) show();  // @solution
      if (col == N || row == N) {
        if (col == 0) return;  // @done
        col--;  // @back
        row = q[col] + 1;  // @resume
      } else if (safe(col, row)) {  // @try
        q[col] = row;  // @place
        col++;
        row = 0;
      } else {
        row++;  // @next
      }
    }
  }

  public static void main(
      String[] args) {
    search();
  }
}
