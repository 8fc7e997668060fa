// Wrong: lets a domino be used more than once.
import java.util.Arrays;
import java.util.Scanner;

public class DominoTwice {
    private final int[][] grid = new int[9][9];
    private final boolean[][] inRow = new boolean[9][10];
    private final boolean[][] inColumn = new boolean[9][10];
    private final boolean[][] inBox = new boolean[9][10];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int number = 1, given = in.nextInt(); given != 0; number++, given = in.nextInt()) {
            DominoTwice puzzle = new DominoTwice();
            for (int i = 0; i < given; i++) {
                puzzle.put(in.nextInt(), in.next());
                puzzle.put(in.nextInt(), in.next());
            }
            for (int digit = 1; digit <= 9; digit++) {
                puzzle.put(digit, in.next());
            }
            puzzle.fill(0);
            System.out.println("Puzzle " + number);
            for (int[] row : puzzle.grid) {
                System.out.println(Arrays.toString(row).replaceAll("\\D", ""));
            }
        }
    }

    private void put(int digit, String place) {
        set(place.charAt(0) - 'A', place.charAt(1) - '1', digit, true);
    }

    private void set(int row, int column, int digit, boolean there) {
        grid[row][column] = there ? digit : 0;
        inRow[row][digit] = there;
        inColumn[column][digit] = there;
        inBox[row / 3 * 3 + column / 3][digit] = there;
    }

    private boolean fits(int row, int column, int digit) {
        return row < 9
                && column < 9
                && grid[row][column] == 0
                && !inRow[row][digit]
                && !inColumn[column][digit]
                && !inBox[row / 3 * 3 + column / 3][digit];
    }

    private boolean fill(int cell) {
        if (cell == 81) {
            return true;
        }
        int row = cell / 9;
        int column = cell % 9;
        if (grid[row][column] != 0) {
            return fill(cell + 1);
        }
        for (int down = 0; down <= 1; down++) {
            for (int a = 1; a <= 9; a++) {
                for (int b = 1; b <= 9 && fits(row, column, a); b++) {
                    if (a != b && fits(row + down, column + 1 - down, b)) {
                        lay(row, column, down, a, b, true);
                        if (fill(cell + 1)) {
                            return true;
                        }
                        lay(row, column, down, a, b, false);
                    }
                }
            }
        }
        return false;
    }

    private void lay(int row, int column, int down, int a, int b, boolean there) {
        set(row, column, a, there);
        set(row + down, column + 1 - down, b, there);
    }
}
