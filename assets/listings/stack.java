import java.util.Stack;

public class Iterative {
  static final int N = 8;
  static Stack<Integer> stack =
    new Stack<>();

  static boolean safe(
      int col, int row) {  // @safe
    for (int i = 1; i < col; i++) {
      int d = Math.abs(
        stack.get(i - 1) - row);
      if (d == 0 || d == col - i)
        return false;
    }
    return true;
  }

  static void show() {
    String s = "";
    for (int k : stack)
      s += k + " ";
    System.out.println(s.trim());
  }

  static void search() {
    int col = 1, row = 1;  // @start
    while (true) {  // @loop
      if (col > N) show();  // @solution
      if (col > N || row > N) {
        if (stack.empty()) return;  // @done
        col--;  // @back
        row = stack.pop() + 1;  // @resume
      } else if (safe(col, row)) {  // @try
        stack.push(row);  // @place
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
