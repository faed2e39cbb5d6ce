package school.week9;

import java.util.Arrays;
import java.util.Scanner;

public class Statics {
    static int n;
    static int[] queens;

    static boolean safe(int col, int row) {
        for (int other = 0; other < col; other++)
            if (queens[other] == row || Math.abs(queens[other] - row) == col - other) return false;
        return true;
    }

    static void place(int col) {
        if (col == n) System.out.println(Arrays.toString(queens));
        else for (int row = 0; row < n; row++) {
            if (safe(col, row)) {
                queens[col] = row;
                place(col + 1);
            }
        }
    }

    public static void main(String[] arguments) {
        System.out.print("N? ");
        n = new Scanner(System.in).nextInt();
        queens = new int[n];
        place(0);
    }
}
