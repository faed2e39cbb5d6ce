public class Recursive {
  static final int N = 8;
  static int[] q = new int[N + 1];

  static boolean safe(
      int col, int row) {  // @safe
    for (int i = 1; i < col; i++) {
      int d = q[i] - row;  // @bug
//+      int d = Math.abs(q[i] - row);  // @fix
      if (d == 0 || d == col - i)  // @blame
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

  static void place(int col) {
    if (col > N) {
      show();  // @solution
      return;
    }
    for (int row = 1; row <= N; row++)
      if (safe(col, row)) {  // @try
        q[col] = row;  // @place
        place(col + 1);  // @call
      }
  }

  public static void main(
      String[] args) {
    place(1);  // @start
  }
}
