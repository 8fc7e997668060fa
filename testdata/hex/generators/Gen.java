import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Grids made by laying a true equation along a random path, kept when they spell no other. */
public class Gen {
    private final int[][] shapes = {{3, 2}, {5, 1}, {3, 3}, {7, 1}, {9, 1}, {5, 2}, {3, 4}};
    private final Map<Integer, List<int[]>> pathsByShape = new HashMap<>();

    public void generate(Random random, PrintStream out) {
        int sets = 1 + random.nextInt(3);
        for (int set = 0; set < sets; set++) {
            print(random.nextInt(shapes.length), new Random(random.nextInt(1 << 20)), out);
        }
        out.println(0);
    }

    /** Eighteen grids, as many as the contest's own file has, of the two shapes with the most paths. */
    public void large(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 18; set++) {
            answer.println(print(shapes.length - 1 - random.nextInt(2), new Random(random.nextInt(1 << 20)), out));
        }
        out.println(0);
    }

    /** Five hundred grids of all shapes, since no upper limit holds. */
    public void many(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 500; set++) {
            answer.println(print(set % shapes.length, new Random(random.nextInt(1 << 20)), out));
        }
        out.println(0);
    }

    /** Prints a data set, and returns its equation. */
    private String print(int shape, Random random, PrintStream out) {
        int rows = shapes[shape][0];
        int columns = shapes[shape][1];
        List<int[]> paths = pathsByShape.computeIfAbsent(shape, key -> Validator.paths(rows, columns));
        char[] symbols = new char[paths.get(0).length];
        String equation;
        do {
            equation = equation(symbols.length, random);
            int[] path = paths.get(random.nextInt(paths.size()));
            for (int i = 0; i < path.length; i++) {
                symbols[path[i]] = equation.charAt(i);
            }
        } while (Validator.equations(paths, new String(symbols)).size() != 1);
        out.println(rows + " " + columns);
        for (int row = 0, tile = 0; row < rows; row++) {
            for (int column = 0; column < columns + row % 2; column++) {
                out.print((column > 0 || row % 2 == 0 ? " " : "") + symbols[tile++]);
            }
            out.println();
        }
        return equation;
    }

    private static String equation(int length, Random random) {
        while (true) {
            StringBuilder text = new StringBuilder();
            List<Integer> operators = new ArrayList<>();
            while (text.length() < length) {
                if (text.length() > 0) {
                    operators.add(text.length());
                    text.append("+-*/".charAt(random.nextInt(4)));
                }
                text.append(random.nextInt(random.nextBoolean() ? 10 : 100));
            }
            text.setCharAt(operators.get(random.nextInt(operators.size())), '=');
            if (text.length() == length
                    && text.chars().filter(c -> c == '*').count() <= 2
                    && Validator.isTrue(text.toString())) {
                return text.toString();
            }
        }
    }
}
