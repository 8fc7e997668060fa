package prejudge.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A common kind of large input, with a plain generator for a random input of its largest size. */
enum Shape {
    ARRAY(200_000, "n\na[n]", "1 <= n <= SIZE\n1 <= a[i] <= 10^9", "3\n1 2 3\n", Shape::array),
    TREE(200_000, "n\nrepeat n-1:\n  u v", "2 <= n <= SIZE\n(u, v) is a tree on n", "3\n1 2\n2 3\n", Shape::tree),
    GRAPH(
            200_000,
            "n m\nrepeat m:\n  u v w",
            "2 <= n <= SIZE\n1 <= m <= SIZE\n1 <= w[i] <= 10^9\n(u, v) is a simple connected graph on n",
            "3 2\n1 2 5\n2 3 7\n",
            Shape::graph),
    QUERIES(
            300_000,
            "n q\nrepeat q:\n  one of:\n    1 p x\n    2 l r",
            "1 <= n, q <= SIZE\n1 <= p <= n\n1 <= x <= 10^9\n1 <= l <= r <= n",
            "3 2\n1 2 5\n2 1 3\n",
            Shape::queries),
    GRID(
            1000,
            "h w\nrepeat h:\n  s",
            "1 <= h <= SIZE\n1 <= w <= 1000\ns.length == w\ns matches [.#]*",
            "2 2\n.#\n..\n",
            Shape::grid),
    STRINGS(
            200_000,
            "t\nrepeat t tests:\n  n\n  s",
            "1 <= t <= 10^4\n1 <= n <= SIZE\ns.length == n\ns matches [a-z]*\nsum(n) <= SIZE",
            "1\n3\nabc\n",
            Shape::strings),
    POINTS(
            200_000,
            "n\nrepeat n:\n  x y",
            "1 <= n <= SIZE\n-10^9 <= x[i], y[i] <= 10^9\n(x, y) is distinct\n(x[i] + y[i]) is even",
            "2\n1 1\n2 4\n",
            Shape::points);

    private static final int BILLION = 1_000_000_000;

    final int size;
    final String layout;
    final String sample;
    private final String rules;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a method reference, which has no state.
    private final Writer writer;

    private interface Writer {
        void write(int size, Random random, StringBuilder out);
    }

    Shape(int size, String layout, String rules, String sample, Writer writer) {
        this.size = size;
        this.layout = layout;
        this.rules = rules;
        this.sample = sample;
        this.writer = writer;
    }

    String rules(int largest) {
        return rules.replace("SIZE", Integer.toString(largest));
    }

    String byHand(long seed) {
        StringBuilder out = new StringBuilder();
        writer.write(size, new Random(seed), out);
        return out.toString();
    }

    private static void array(int n, Random random, StringBuilder out) {
        out.append(n).append('\n');
        for (int i = 0; i < n; i++) {
            out.append(1 + random.nextInt(BILLION)).append(i == n - 1 ? '\n' : ' ');
        }
    }

    /** The edges of a random tree, in a random order and with shuffled vertices. */
    private static List<int[]> treeEdges(int n, Random random) {
        List<Integer> names =
                new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
        Collections.shuffle(names, random);
        List<int[]> edges = new ArrayList<>();
        for (int vertex = 1; vertex < n; vertex++) {
            edges.add(new int[] {names.get(random.nextInt(vertex)), names.get(vertex)});
        }
        Collections.shuffle(edges, random);
        return edges;
    }

    private static void tree(int n, Random random, StringBuilder out) {
        out.append(n).append('\n');
        for (int[] edge : treeEdges(n, random)) {
            out.append(edge[0]).append(' ').append(edge[1]).append('\n');
        }
    }

    private static void graph(int n, Random random, StringBuilder out) {
        List<int[]> edges = treeEdges(n, random);
        Set<Long> seen = new HashSet<>();
        edges.forEach(edge -> seen.add((long) Math.min(edge[0], edge[1]) * BILLION + Math.max(edge[0], edge[1])));
        while (edges.size() < n) {
            int from = 1 + random.nextInt(n);
            int to = 1 + random.nextInt(n);
            if (from < to && seen.add((long) from * BILLION + to)) {
                edges.add(new int[] {from, to});
            }
        }
        out.append(n).append(' ').append(n).append('\n');
        for (int[] edge : edges) {
            out.append(edge[0])
                    .append(' ')
                    .append(edge[1])
                    .append(' ')
                    .append(1 + random.nextInt(BILLION))
                    .append('\n');
        }
    }

    private static void queries(int n, Random random, StringBuilder out) {
        out.append(n).append(' ').append(n).append('\n');
        for (int i = 0; i < n; i++) {
            int kind = 1 + random.nextInt(2);
            int first = 1 + random.nextInt(n);
            int second = kind == 1 ? 1 + random.nextInt(BILLION) : first + random.nextInt(n - first + 1);
            out.append(kind)
                    .append(' ')
                    .append(first)
                    .append(' ')
                    .append(second)
                    .append('\n');
        }
    }

    private static void grid(int rows, Random random, StringBuilder out) {
        out.append(rows).append(" 1000\n");
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < 1000; column++) {
                out.append(random.nextBoolean() ? '.' : '#');
            }
            out.append('\n');
        }
    }

    private static void strings(int n, Random random, StringBuilder out) {
        out.append("1\n").append(n).append('\n');
        for (int i = 0; i < n; i++) {
            out.append((char) ('a' + random.nextInt(26)));
        }
        out.append('\n');
    }

    private static void points(int n, Random random, StringBuilder out) {
        out.append(n).append('\n');
        Set<Long> seen = new HashSet<>();
        while (seen.size() < n) {
            int x = random.nextInt(-BILLION, BILLION + 1);
            int y = random.nextInt(-BILLION, BILLION + 1);
            if ((x + y) % 2 == 0 && seen.add(((long) x << 32) + y)) {
                out.append(x).append(' ').append(y).append('\n');
            }
        }
    }
}
