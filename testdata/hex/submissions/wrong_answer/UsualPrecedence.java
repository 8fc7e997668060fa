// Wrong: multiplies and divides before it adds and subtracts.
import java.util.Scanner;

public class UsualPrecedence {
    private char[][] grid;
    private int tiles;
    private String answer;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int rows = in.nextInt(); rows != 0; rows = in.nextInt()) {
            System.out.println(new UsualPrecedence().solve(rows, in.nextInt(), in));
        }
    }

    private String solve(int rows, int columns, Scanner in) {
        grid = new char[rows][2 * columns + 1];
        for (int y = 0; y < rows; y++) {
            for (int x = 1 - y % 2; x <= 2 * columns; x += 2, tiles++) {
                grid[y][x] = in.next().charAt(0);
            }
        }
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x <= 2 * columns; x++) {
                walk(y, x, new StringBuilder());
            }
        }
        return answer;
    }

    private void walk(int y, int x, StringBuilder path) {
        if (answer != null || y < 0 || y >= grid.length || x < 0 || x >= grid[y].length || grid[y][x] == 0) {
            return;
        }
        char symbol = grid[y][x];
        grid[y][x] = 0;
        path.append(symbol);
        if (path.length() == tiles) {
            int equals = path.indexOf("=");
            Integer left = valueOf(path.substring(0, equals));
            if (left != null && left.equals(valueOf(path.substring(equals + 1)))) {
                answer = path.toString();
            }
        }
        for (int dy = -1; dy <= 1; dy++) {
            int dx = dy == 0 ? 2 : 1;
            walk(y + dy, x - dx, path);
            walk(y + dy, x + dx, path);
        }
        path.setLength(path.length() - 1);
        grid[y][x] = symbol;
    }

    private static Integer valueOf(String side) {
        int sum = 0;
        int value = 0;
        for (int start = 0, end; start <= side.length(); start = end + 1) {
            end = start;
            while (end < side.length() && Character.isDigit(side.charAt(end))) {
                end++;
            }
            if (end == start || end - start > 2 || (end - start == 2 && side.charAt(start) == '0')) {
                return null;
            }
            int number = Integer.parseInt(side.substring(start, end));
            char operator = start == 0 ? '+' : side.charAt(start - 1);
            if (operator == '/' && (number == 0 || value % number != 0)) {
                return null;
            }
            if (operator == '+' || operator == '-') {
                sum += value;
                value = operator == '+' ? number : -number;
            } else {
                value = operator == '*' ? value * number : value / number;
            }
        }
        return sum + value;
    }
}
