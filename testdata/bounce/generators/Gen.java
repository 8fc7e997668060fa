import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Grids of few letters. Where two paths tie for shortest, a tile of one is changed until they do not. */
public class Gen {
    /** Small enough for the plain reference. */
    public static void generate(Random random, PrintStream out) {
        int sets = 1 + random.nextInt(2);
        for (int set = 0; set < sets; set++) {
            int rows = 2 + random.nextInt(3);
            int columns = 2 + random.nextInt(4);
            int period = 2 + random.nextInt(4);
            print(rows, columns, period, draw(random, rows, columns, random.nextBoolean() ? "AB" : "AAAABBC"), out);
        }
        out.println(0);
    }

    /** Twelve copies of one full-size grid. The answer is the validator's. */
    public static void large(Random random, PrintStream out, PrintStream answer) {
        int period = 2 + random.nextInt(4);
        ByteArrayOutputStream set = new ByteArrayOutputStream();
        String result = print(7, 7, period, draw(random, 7, 7, "AAAAAABBCZ"), new PrintStream(set, true));
        out.println(set.toString().repeat(12) + 0);
        answer.print((result + "\n").repeat(12));
    }

    /** Twelve different full-size grids. */
    public static void full(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 12; set++) {
            answer.println(print(7, 7, 2 + set % 4, draw(random, 7, 7, set < 8 ? "AAAAAABBCZ" : "AB"), out));
        }
        out.println(0);
    }

    /** Twelve fields of A, each cut by a row with one gap. No path can pass both ways, so there is none. */
    public static void oneGap(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 12; set++) {
            char[] letters = "A".repeat(52).toCharArray();
            int row = 3 + random.nextInt(3);
            int gap = random.nextInt(7);
            for (int column = 0; column < 7 + row % 2; column++) {
                letters[15 * row / 2 + column] = column == gap ? 'A' : (char) ('B' + column);
            }
            print(7, 7, 2 + random.nextInt(4), letters, out);
            answer.println("no solution");
        }
        out.println(0);
    }

    private static char[] draw(Random random, int rows, int columns, String bag) {
        char[] letters = new char[rows * columns + rows / 2];
        for (int tile = 0; tile < letters.length; tile++) {
            letters[tile] = bag.charAt(random.nextInt(bag.length()));
        }
        return letters;
    }

    /** Prints a valid data set, and returns its answer. */
    private static String print(int rows, int columns, int period, char[] letters, PrintStream out) {
        List<Integer> path;
        for (int spoilt = 0; ; spoilt++) {
            Validator grid = new Validator(rows, columns, period, new String(letters));
            path = grid.shortest();
            List<Integer> rival = grid.rivalOf(path);
            if (rival.isEmpty()) {
                break;
            }
            List<Integer> kept = path;
            letters[
                    rival.stream()
                            .filter(tile -> !kept.contains(tile))
                            .findFirst()
                            .orElse(rival.get(1))] = (char) ('D' + spoilt % 22);
        }
        out.println(rows + " " + columns + " " + period);
        for (int row = 0, tile = 0; row < rows; row++) {
            for (int column = 0; column < columns + row % 2; column++) {
                out.print((column > 0 || row % 2 == 0 ? " " : "") + letters[tile++]);
            }
            out.println();
        }
        return path.isEmpty()
                ? "no solution"
                : path.stream().map(tile -> "" + letters[tile]).collect(Collectors.joining());
    }
}
