import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puzzles made from a finished board, by removing dominoes for as long as the grid of digits stays unique. */
public class Gen {
    /** Easy enough for the plain reference. */
    public static void generate(Random random, PrintStream out) {
        int puzzles = 1 + random.nextInt(2);
        for (int i = 0; i < puzzles; i++) {
            int board = random.nextInt(1 << 20);
            print(board, random.ints(1 + random.nextInt(30), 0, 36).boxed().toList(), 20, out);
        }
        out.println(0);
    }

    /** One puzzle with as few dominoes as possible. Its answer is known by construction. */
    public static void large(Random random, PrintStream out, PrintStream answer) {
        sparse(random, 1, out, answer);
    }

    public static void manySparse(Random random, PrintStream out, PrintStream answer) {
        sparse(random, 50, out, answer);
    }

    /** Every N from 35 down to 15. */
    public static void everySize(Random random, PrintStream out) {
        for (int lifted = 1; lifted <= 21; lifted++) {
            print(random.nextInt(1 << 20), anyOrder(random), lifted, out);
        }
        out.println(0);
    }

    private static void sparse(Random random, int puzzles, PrintStream out, PrintStream answer) {
        for (int number = 1; number <= puzzles; number++) {
            answer.print("Puzzle " + number + "\n"
                    + print(random.nextInt(1 << 20), anyOrder(random), 26, out).replaceAll(".{9}", "$0\n"));
        }
        out.println(0);
    }

    private static List<Integer> anyOrder(Random random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, 36).boxed().toList());
        Collections.shuffle(order, random);
        return order;
    }

    /** Prints a puzzle without at most {@code most} of the listed dominoes, and returns its 81 digits. */
    private static String print(int seed, List<Integer> toLift, int most, PrintStream out) {
        Map.Entry<String, List<Validator.Piece>> board = finishedBoard(new Random(seed));
        List<Validator.Piece> singles = board.getValue().stream()
                .filter(piece -> piece.cell() == piece.other())
                .sorted(Comparator.comparing(Validator.Piece::digit))
                .toList();
        List<Validator.Piece> dominoes = board.getValue().stream()
                .filter(piece -> piece.cell() != piece.other())
                .toList();
        List<Validator.Piece> given = new ArrayList<>(dominoes);
        for (int index : toLift) {
            Validator.Piece lifted = dominoes.get(index);
            if (given.size() == 36 - most || !given.remove(lifted)) {
                continue;
            }
            Validator puzzle = new Validator();
            singles.forEach(puzzle::lay);
            given.forEach(puzzle::lay);
            puzzle.solve(puzzle.dominoes(), 2);
            if (puzzle.solutions.size() > 1) {
                given.add(lifted);
            }
        }
        out.println(given.size());
        for (Validator.Piece piece : given) {
            String one = piece.digit() + 1 + " " + place(piece.cell());
            String two = piece.otherDigit() + 1 + " " + place(piece.other());
            out.println(piece.cell() % 2 == 0 ? one + " " + two : two + " " + one);
        }
        out.println(singles.stream().map(piece -> place(piece.cell())).collect(Collectors.joining(" ")));
        return board.getKey();
    }

    private static String place(int cell) {
        return "" + (char) ('A' + cell / 9) + (cell % 9 + 1);
    }

    /** Fills random sudokus until one can be tiled. */
    private static Map.Entry<String, List<Validator.Piece>> finishedBoard(Random random) {
        while (true) {
            int[] grid = new int[81];
            fill(grid, 0, random);
            List<Validator.Piece> pieces = new ArrayList<>();
            for (int cell = 0; cell < 81; cell++) {
                for (int other : new int[] {cell, cell % 9 < 8 ? cell + 1 : 81, cell + 9}) {
                    if (other < 81) {
                        pieces.add(new Validator.Piece(cell, grid[cell], other, grid[other]));
                    }
                }
            }
            Collections.shuffle(pieces, random);
            Validator board = new Validator();
            board.solve(pieces, 1);
            if (!board.solutions.isEmpty()) {
                return board.solutions.entrySet().iterator().next();
            }
        }
    }

    private static boolean fill(int[] grid, int cell, Random random) {
        int first = random.nextInt(9);
        for (int i = 0; i < 9 && cell < 81; i++) {
            grid[cell] = (first + i) % 9;
            boolean fits = true;
            for (int other = 0; other < cell; other++) {
                boolean sees = other / 9 == cell / 9
                        || other % 9 == cell % 9
                        || (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3);
                fits &= !sees || grid[other] != grid[cell];
            }
            if (fits && fill(grid, cell + 1, random)) {
                return true;
            }
        }
        return cell == 81;
    }
}
