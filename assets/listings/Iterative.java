public class Iterative {
  static final int N = 8;
  static int[] q = new int[N + 1];

  static boolean safe(
      int col, int row) {  // @safe
    for (int i = 1; i < col; i++) {
      int d = Math.abs(q[i] - row);
      if (d == 0 || d == col - i)
        return false;
    }
    return true;
  }

  static void show() {
    String s = "";
    for (int i = 1; i <= N; i++)
      s += q[i] + " ";
    System.out.println(s.trim());
  }

  static void search() {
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

  public static void main(
      String[] args) {
    search();
  }
}
