// Wrong: a breadth-first search, which takes the shortest walk even if it uses a tile twice.
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

public class ReusesTiles {
    private record Walk(int startX, int y, int x, boolean bounced, String letters) {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int rows = in.nextInt(); rows != 0; rows = in.nextInt()) {
            char[][] grid = new char[rows][2 * in.nextInt() + 1];
            int period = in.nextInt();
            for (int y = 0; y < rows; y++) {
                for (int x = 1 - y % 2; x < grid[y].length; x += 2) {
                    grid[y][x] = in.next().charAt(0);
                }
            }
            System.out.println(solve(grid, period));
        }
    }

    private static String solve(char[][] grid, int period) {
        Queue<Walk> queue = new ArrayDeque<>();
        Set<Walk> seen = new HashSet<>();
        for (int x = 1; x < grid[0].length; x += 2) {
            queue.add(new Walk(x, 0, x, false, "" + grid[0][x]));
        }
        while (!queue.isEmpty()) {
            Walk walk = queue.remove();
            int length = walk.letters.length();
            if (walk.bounced && walk.y == 0 && walk.x > walk.startX && length % period == 0 && length > period) {
                return walk.letters;
            }
            String state = walk.letters.substring(0, Math.min(length, period + 1 + (length - 1) % period));
            if (!seen.add(new Walk(walk.startX, walk.y, walk.x, walk.bounced, state))) {
                continue;
            }
            for (int y = Math.max(0, walk.y - 1); y <= Math.min(grid.length - 1, walk.y + 1); y++) {
                int dx = y == walk.y ? 2 : 1;
                for (int x = walk.x - dx; x <= walk.x + dx; x += 2 * dx) {
                    if (x >= 0
                            && x < grid[y].length
                            && (length < period || grid[y][x] == walk.letters.charAt(length - period))) {
                        queue.add(new Walk(
                                walk.startX, y, x, walk.bounced || y == grid.length - 1, walk.letters + grid[y][x]));
                    }
                }
            }
        }
        return "no solution";
    }
}
