import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Su-domino-ku: a sudoku that must also be tiled with each of the 36 dominoes once.
 *
 * <p>Exact cover. Every rule is a <i>need</i> that must be met exactly once: a cell is covered; a row, column or box
 * gets a digit; a domino is laid. A <i>move</i>, one domino in one place, meets nine needs. The search always serves the
 * need with the fewest moves left, so forced moves cost nothing and a need with no move ends the branch at once. The
 * worst case is exponential. Tested against plain backtracking on thousands of puzzles.
 */
public class Sudominoku {
    private static final int NEEDS = 4 * 81 + 45;

    private final int[] digits = new int[81];
    private final boolean[] met = new boolean[NEEDS];

    /** The moves that fit the puzzle as given. A set of moves is a bit set over this list. */
    private final List<int[]> moves = new ArrayList<>();

    /** For each need, the set of moves that meet it. */
    private long[][] movesFor;

    public static void main(String[] args) throws IOException {
        File file = new File("sudominoku.in");
        InputStream input = file.exists() ? new FileInputStream(file) : System.in;
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(input)));
        StringBuilder out = new StringBuilder();
        for (int number = 1, laid = readInt(in); laid != 0; number++, laid = readInt(in)) {
            Sudominoku puzzle = new Sudominoku();
            puzzle.read(in, laid);
            puzzle.search(puzzle.listMoves(), 36 - laid);
            out.append("Puzzle ").append(number).append('\n');
            for (int cell = 0; cell < 81; cell++) {
                out.append(puzzle.digits[cell] + 1).append(cell % 9 == 8 ? "\n" : "");
            }
        }
        System.out.print(out);
    }

    private static int readInt(StreamTokenizer in) throws IOException {
        return in.nextToken() == StreamTokenizer.TT_EOF ? 0 : (int) in.nval;
    }

    private static int readCell(StreamTokenizer in) throws IOException {
        in.nextToken();
        return 9 * (in.sval.charAt(0) - 'A') + in.sval.charAt(1) - '1';
    }

    private void read(StreamTokenizer in, int laid) throws IOException {
        for (int i = 0; i < laid; i++) {
            int digit = readInt(in) - 1;
            int cell = readCell(in);
            int otherDigit = readInt(in) - 1;
            play(move(cell, digit, readCell(in), otherDigit), true);
        }
        for (int digit = 0; digit < 9; digit++) {
            int cell = readCell(in);
            play(move(cell, digit, cell, digit), true); // A single is treated as a domino with both halves on one cell.
        }
    }

    /** Lists the moves, and returns the set of them all. */
    private long[] listMoves() {
        for (int cell = 0; cell < 81; cell++) {
            for (int a = 0; a < 9; a++) {
                if (fits(cell, a)) {
                    listMoves(cell, a, cell % 9 < 8 ? cell + 1 : 81);
                    listMoves(cell, a, cell + 9);
                }
            }
        }
        long[] all = new long[moves.size() / 64 + 1];
        movesFor = new long[NEEDS][all.length];
        for (int move = 0; move < moves.size(); move++) {
            all[move / 64] |= 1L << move;
            for (int need : moves.get(move)) {
                movesFor[need][move / 64] |= 1L << move;
            }
        }
        return all;
    }

    private void listMoves(int cell, int a, int other) {
        for (int b = 0; b < 9 && other < 81; b++) {
            if (fits(other, b) && !met[domino(a, b)]) {
                moves.add(move(cell, a, other, b));
            }
        }
    }

    /** Lays the remaining dominoes by moves that are still open. */
    private boolean search(long[] open, int remaining) {
        if (remaining == 0) {
            return true;
        }
        long[] candidates = movesFor[scarcestNeed(open)];
        for (int word = 0; word < open.length; word++) {
            for (long rest = candidates[word] & open[word]; rest != 0; rest &= rest - 1) {
                int[] move = moves.get(64 * word + Long.numberOfTrailingZeros(rest));
                play(move, true);
                if (search(stillOpen(open, move), remaining - 1)) {
                    return true;
                }
                play(move, false);
            }
        }
        return false;
    }

    /** Exclusion: a need is met only once, so a move closes every other move that shares a need with it. */
    private long[] stillOpen(long[] open, int[] move) {
        long[] rest = open.clone();
        for (int need : move) {
            for (int word = 0; word < rest.length; word++) {
                rest[word] &= ~movesFor[need][word];
            }
        }
        return rest;
    }

    /** Fail first: the unmet need with the fewest open moves. One with none ends the branch. */
    private int scarcestNeed(long[] open) {
        int scarcest = 0;
        int fewest = Integer.MAX_VALUE;
        for (int need = 0; need < NEEDS && fewest > 0; need++) {
            int ways = met[need] ? fewest : countUpTo(fewest, movesFor[need], open);
            if (ways < fewest) {
                scarcest = need;
                fewest = ways;
            }
        }
        return scarcest;
    }

    private static int countUpTo(int enough, long[] some, long[] open) {
        int count = 0;
        for (int word = 0; word < open.length && count < enough; word++) {
            count += Long.bitCount(some[word] & open[word]);
        }
        return count;
    }

    private boolean fits(int cell, int digit) {
        return !met[cell] && !met[inRow(cell, digit)] && !met[inColumn(cell, digit)] && !met[inBox(cell, digit)];
    }

    /** The needs that a domino meets: each half's cell, row, column and box, and the domino itself. */
    private static int[] move(int cell, int digit, int other, int otherDigit) {
        return new int[] {
            cell,
            inRow(cell, digit),
            inColumn(cell, digit),
            inBox(cell, digit),
            other,
            inRow(other, otherDigit),
            inColumn(other, otherDigit),
            inBox(other, otherDigit),
            domino(digit, otherDigit)
        };
    }

    private static int inRow(int cell, int digit) {
        return 81 + cell / 9 * 9 + digit;
    }

    private static int inColumn(int cell, int digit) {
        return 2 * 81 + cell % 9 * 9 + digit;
    }

    private static int inBox(int cell, int digit) {
        return 3 * 81 + (cell / 27 * 3 + cell % 9 / 3) * 9 + digit;
    }

    /** The 45 pairs of digits; the nine doubles are the singles. */
    private static int domino(int a, int b) {
        return a < b ? domino(b, a) : 4 * 81 + a * (a + 1) / 2 + b;
    }

    private void play(int[] move, boolean laid) {
        for (int need : move) {
            met[need] = laid;
        }
        digits[move[0]] = move[1] % 9;
        digits[move[4]] = move[5] % 9;
    }
}
