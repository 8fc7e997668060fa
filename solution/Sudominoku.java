import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

/**
 * Su-domino-ku: a sudoku that must also be tiled with each of the 36 dominoes once.
 *
 * <p>Backtracking with constraint propagation. Each cell has a set of possible digits, and a set of possible directions
 * to the other half of its domino. The rules of sudoku and of the tiling remove choices until nothing changes. Only then
 * does the search guess, in the cell with the fewest choices. The worst case is exponential. Tested against plain
 * backtracking on thousands of puzzles.
 */
public class Sudominoku {
    private static final int ALL_DIGITS = (1 << 9) - 1;

    /** What each direction adds to a cell's number: up, left, right, down. Direction 3 - d is the opposite of d. */
    private static final int[] OFFSETS = {-9, -1, 1, 9};

    /** The cells of each row, column and box. */
    private static final int[][] UNITS = new int[27][9];

    static {
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                UNITS[row][column] = 9 * row + column;
                UNITS[9 + column][row] = 9 * row + column;
                UNITS[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = 9 * row + column;
            }
        }
    }

    /** The possible digits of each cell, as a bit set. */
    private final int[] digits;

    /** The possible directions of each cell, as a bit set. A cell that is already covered has none. */
    private final int[] directions;

    /** For each digit, the digits with which it is on an unused domino. */
    private final int[] partners;

    private boolean changed;

    private Sudominoku(int[] digits, int[] directions, int[] partners) {
        this.digits = digits;
        this.directions = directions;
        this.partners = partners;
    }

    public static void main(String[] args) throws IOException {
        File file = new File("sudominoku.in");
        InputStream input = file.exists() ? new FileInputStream(file) : System.in;
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(input)));
        StringBuilder out = new StringBuilder();
        for (int number = 1, laid = readInt(in); laid != 0; number++, laid = readInt(in)) {
            Sudominoku puzzle = new Sudominoku(new int[81], new int[81], new int[9]);
            puzzle.read(in, laid);
            int[] solved = puzzle.search();
            out.append("Puzzle ").append(number).append('\n');
            for (int cell = 0; cell < 81; cell++) {
                out.append(first(solved[cell]) + 1).append(cell % 9 == 8 ? "\n" : "");
            }
        }
        System.out.print(out);
    }

    private static int readInt(StreamTokenizer in) throws IOException {
        return in.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) in.nval;
    }

    private void read(StreamTokenizer in, int laid) throws IOException {
        Arrays.fill(digits, ALL_DIGITS);
        Arrays.fill(directions, 0b1111);
        for (int i = 0; i < 9; i++) {
            partners[i] = ALL_DIGITS - (1 << i);
            directions[i] -= 0b0001; // No domino crosses the four borders.
            directions[9 * i] -= 0b0010;
            directions[9 * i + 8] -= 0b0100;
            directions[72 + i] -= 0b1000;
        }
        for (int i = 0; i < laid; i++) {
            lay(readCell(in, readInt(in)), readCell(in, readInt(in)));
        }
        for (int digit = 1; digit <= 9; digit++) {
            directions[readCell(in, digit)] = 0;
        }
    }

    /** Reads a cell's name, and puts the digit there. */
    private int readCell(StreamTokenizer in, int digit) throws IOException {
        in.nextToken();
        int cell = 9 * (in.sval.charAt(0) - 'A') + in.sval.charAt(1) - '1';
        digits[cell] = 1 << (digit - 1);
        return cell;
    }

    private void lay(int cell, int other) {
        directions[cell] = 0;
        directions[other] = 0;
        partners[first(digits[cell])] &= ~digits[other];
        partners[first(digits[other])] &= ~digits[cell];
        changed = true;
    }

    /** Returns the digits of the solution, or null if there is none. */
    private int[] search() {
        do {
            changed = false;
            if (!applyRules()) {
                return null;
            }
        } while (changed);
        int cell = scarcestCell();
        if (cell < 0) {
            return digits;
        }
        boolean guessDigit = isOne(directions[cell]);
        int[] solved = null;
        for (int rest = guessDigit ? digits[cell] : directions[cell]; rest != 0 && solved == null; rest &= rest - 1) {
            Sudominoku guess = new Sudominoku(digits.clone(), directions.clone(), partners.clone());
            guess.keep(guessDigit ? guess.digits : guess.directions, cell, Integer.lowestOneBit(rest));
            solved = guess.search();
        }
        return solved;
    }

    /** Fail first: the cell with the fewest choices, of those that have more than one. Returns -1 if there is none. */
    private int scarcestCell() {
        int scarcest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < 81; cell++) {
            int choices = Integer.bitCount(digits[cell]) * Integer.bitCount(directions[cell]);
            if (choices > 1 && choices < fewest) {
                scarcest = cell;
                fewest = choices;
            }
        }
        return scarcest;
    }

    /** Applies each rule once. Returns false if a rule is broken. */
    private boolean applyRules() {
        for (int[] unit : UNITS) {
            if (!applySudoku(unit)) {
                return false;
            }
        }
        for (int cell = 0; cell < 81; cell++) {
            if (directions[cell] != 0 && !applyTiling(cell)) {
                return false;
            }
        }
        return true;
    }

    /** A known digit is in no other cell of the unit, and a digit with one possible cell goes there. */
    private boolean applySudoku(int[] unit) {
        int once = 0;
        int twice = 0;
        int known = 0;
        int knownTwice = 0;
        for (int cell : unit) {
            twice |= once & digits[cell];
            once |= digits[cell];
            if (isOne(digits[cell])) {
                knownTwice |= known & digits[cell];
                known |= digits[cell];
            }
        }
        boolean nothingToRemove = twice == ALL_DIGITS - known;
        for (int i = 0; i < 9 && !nothingToRemove; i++) {
            int onlyHere = digits[unit[i]] & ~twice;
            if (!isOne(digits[unit[i]])) {
                keep(digits, unit[i], onlyHere != 0 ? onlyHere : ~known);
            }
        }
        return once == ALL_DIGITS && knownTwice == 0;
    }

    /** Keeps the digits and directions with which the cell can make an unused domino with a neighbour. */
    private boolean applyTiling(int cell) {
        int fitting = 0;
        for (int rest = directions[cell]; rest != 0; rest &= rest - 1) {
            int d = first(rest);
            int other = cell + OFFSETS[d];
            boolean free = (directions[other] & 1 << (3 - d)) != 0;
            int fit = free ? digits[cell] & partnersOf(digits[other]) : 0;
            fitting |= fit;
            if (fit == 0) {
                keep(directions, cell, ~(1 << d));
            }
        }
        keep(digits, cell, fitting);
        if (isOne(directions[cell])) { // The neighbour in that direction can pair with no other cell.
            int d = first(directions[cell]);
            int other = cell + OFFSETS[d];
            keep(directions, other, 1 << (3 - d));
            if (isOne(digits[cell]) && isOne(digits[other])) {
                lay(cell, other);
            }
        }
        return fitting != 0;
    }

    private int partnersOf(int someDigits) {
        int all = 0;
        for (int rest = someDigits; rest != 0; rest &= rest - 1) {
            all |= partners[first(rest)];
        }
        return all;
    }

    private void keep(int[] sets, int cell, int allowed) {
        changed |= (sets[cell] & ~allowed) != 0;
        sets[cell] &= allowed;
    }

    private static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }

    private static boolean isOne(int set) {
        return set != 0 && (set & (set - 1)) == 0;
    }
}
