// Wrong: lets the path end left of its start.
import java.util.Scanner;

public class EndsAnywhere {
    private char[][] grid;
    private boolean[][] used;
    private int period;
    private String best;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int rows = in.nextInt(); rows != 0; rows = in.nextInt()) {
            System.out.println(new EndsAnywhere().solve(rows, in.nextInt(), in.nextInt(), in));
        }
    }

    /** Tiles stand two half-columns apart, and the short rows are indented by one. */
    private String solve(int rows, int columns, int n, Scanner in) {
        period = n;
        grid = new char[rows][2 * columns + 1];
        used = new boolean[rows][2 * columns + 1];
        for (int y = 0; y < rows; y++) {
            for (int x = 1 - y % 2; x <= 2 * columns; x += 2) {
                grid[y][x] = in.next().charAt(0);
            }
        }
        for (int startX = 2 * columns - 1; startX > 0; startX -= 2) {
            walk(0, startX, new StringBuilder(), false);
        }
        return best == null ? "no solution" : best;
    }

    private void walk(int y, int x, StringBuilder path, boolean bounced) {
        if (y < 0 || y >= grid.length || x < 0 || x >= grid[y].length || used[y][x]) {
            return;
        }
        int length = path.length() + 1;
        if ((length > period && grid[y][x] != path.charAt(length - 1 - period))
                || (best != null && length >= best.length())) {
            return;
        }
        path.append(grid[y][x]);
        used[y][x] = true;
        if (bounced && y == 0 && length % period == 0 && length >= 2 * period) {
            best = path.toString();
        }
        for (int dy = -1; dy <= 1; dy++) {
            int dx = dy == 0 ? 2 : 1;
            walk(y + dy, x - dx, path, bounced || y == grid.length - 1);
            walk(y + dy, x + dx, path, bounced || y == grid.length - 1);
        }
        used[y][x] = false;
        path.setLength(length - 1);
    }
}
