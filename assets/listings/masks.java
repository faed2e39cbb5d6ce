public class Recursive {
  static final int N = 8;
  static int[] q = new int[N + 1];

  static boolean safe(int row,
      int taken) {  // @safe
    int bit = 1 << (row - 1);
    return (taken & bit) == 0;
  }

  static void show() {
    String s = "";
    for (int i = 1; i <= N; i++)
      s += q[i] + " ";
    System.out.println(s.trim());
  }

  static void place(int col,  // @enter
      int flat, int down, int up) {
    if (col > N) {
      show();  // @solution
      return;
    }
    int taken = flat | down | up;
    for (int row = 1; row <= N; row++)  // @loop
      if (safe(row, taken)) {  // @try
        q[col] = row;  // @place
        int bit = 1 << (row - 1);
        place(col + 1, flat | bit,  // @call
          (down | bit) << 1,
          (up | bit) >>> 1);
      }
  }

  public static void main(
      String[] args) {
    place(1, 0, 0, 0);  // @start
  }
}
