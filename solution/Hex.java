import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/**
 * Hex Tile Equations: the path through every tile of a hex grid that spells a true equation.
 *
 * <p>Backtracking that reads the equation as it walks, a number and an operator at a time, so a path is dropped at its first
 * error of syntax or arithmetic. At most 13 tiles give a few thousand paths. Tested against plain backtracking on
 * thousands of grids. A set of tiles is an int.
 */
public class Hex {
    private static final int MAX_TILES = 13;

    private final char[] symbols = new char[MAX_TILES];
    private final int[] neighbours = new int[MAX_TILES];
    private final char[] equation;
    private int digits;

    /** The value of the left side. Every complete path has passed the equals sign, which sets it. */
    private int leftSide;

    private Hex(int rows, int columns, BufferedReader in) throws IOException {
        int tile = 0;
        for (int row = 0; row < rows; row++) {
            String line = in.readLine().replace(" ", "");
            for (int column = 0; column < columns + row % 2; column++, tile++) {
                symbols[tile] = line.charAt(column);
                digits |= Character.isDigit(symbols[tile]) ? 1 << tile : 0;
                boolean shortRow = row % 2 == 0;
                link(column > 0, tile, tile - 1);
                link(row > 0 && (shortRow || column > 0), tile, tile - columns - 1);
                link(row > 0 && (shortRow || column < columns), tile, tile - columns);
            }
        }
        equation = new char[tile];
    }

    private void link(boolean touch, int tile, int other) {
        if (touch) {
            neighbours[tile] |= 1 << other;
            neighbours[other] |= 1 << tile;
        }
    }

    public static void main(String[] args) throws IOException {
        File file = new File("hex.in");
        BufferedReader in =
                new BufferedReader(new InputStreamReader(file.exists() ? new FileInputStream(file) : System.in));
        StringBuilder out = new StringBuilder();
        for (String line = in.readLine(); line != null && !line.trim().equals("0"); line = in.readLine()) {
            StringTokenizer size = new StringTokenizer(line);
            Hex grid = new Hex(Integer.parseInt(size.nextToken()), Integer.parseInt(size.nextToken()), in);
            int all = (1 << grid.equation.length) - 1;
            grid.readNumber(all, all, 0, '+');
            out.append(grid.equation).append('\n');
        }
        System.out.print(out);
    }

    /** Reads a number that starts on one of the {@code starts}, applies it to {@code value}, and goes on. */
    private boolean readNumber(int starts, int free, int value, char operator) {
        for (int firsts = starts & free & digits; firsts != 0; firsts &= firsts - 1) {
            int first = Integer.numberOfTrailingZeros(firsts);
            int rest = take(first, free);
            int number = symbols[first] - '0';
            if (readOperator(first, rest, value, operator, number)) {
                return true;
            }
            // Syntax: a second digit, but not after a zero, and never a third.
            int seconds = number == 0 ? 0 : neighbours[first] & rest & digits;
            for (; seconds != 0; seconds &= seconds - 1) {
                int second = Integer.numberOfTrailingZeros(seconds);
                int twoDigits = 10 * number + symbols[second] - '0';
                if (readOperator(second, take(second, rest), value, operator, twoDigits)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A number has just ended on tile {@code at}. Either the equation ends too, or an operator follows. */
    private boolean readOperator(int at, int free, int before, char operator, int number) {
        // Arithmetic: no later tile can fix a division by zero or a division with a remainder.
        if (operator == '/' && (number == 0 || before % number != 0)) {
            return false;
        }
        int value = apply(before, operator, number);
        if (free == 0) {
            return leftSide == value;
        }
        // Counting: each operator that is left needs one or two of the digits that are left.
        int operatorsLeft = Integer.bitCount(free & ~digits);
        int digitsLeft = Integer.bitCount(free & digits);
        if (digitsLeft < operatorsLeft || digitsLeft > 2 * operatorsLeft) {
            return false;
        }
        for (int operators = neighbours[at] & free & ~digits; operators != 0; operators &= operators - 1) {
            int next = Integer.numberOfTrailingZeros(operators);
            boolean found;
            if (symbols[next] == '=') {
                leftSide = value;
                found = readNumber(neighbours[next], take(next, free), 0, '+');
            } else {
                found = readNumber(neighbours[next], take(next, free), value, symbols[next]);
            }
            if (found) {
                return true;
            }
        }
        return false;
    }

    /** Writes a tile into the equation, and returns the tiles that are still free. */
    private int take(int tile, int free) {
        equation[equation.length - Integer.bitCount(free)] = symbols[tile];
        return free ^ 1 << tile;
    }

    private static int apply(int value, char operator, int number) {
        switch (operator) {
            case '+':
                return value + number;
            case '-':
                return value - number;
            case '*':
                return value * number;
            default:
                return value / number;
        }
    }
}
