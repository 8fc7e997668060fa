package prejudge.constraints.shapes;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Property;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Type;
import prejudge.constraints.plan.EdgeList;

/** The edges of a graph whose vertices are numbered from 0. They may still break the rules; {@link GraphRepair} fixes that. */
public final class Edges {
    final long vertices;
    public final long[] from;
    public final long[] to;

    /** For each edge, how far its weight is above the lowest, or if negative, how far below one more than the highest. */
    private long @Nullable [] weights;

    private int size;

    public Edges(long vertices, long[] from, long[] to) {
        this.vertices = vertices;
        this.from = from;
        this.to = to;
    }

    /** Each edge leads to a later vertex, unless it is random. In a tree, edge k leads to vertex k + 1. */
    public static Edges of(GraphShape shape, EdgeList list, long vertices, int count, Dice dice) {
        Edges edges = new Edges(vertices, new long[count], new long[count]);
        long half = vertices / 2;
        switch (shape) {
            case RANDOM -> edges.addTree(list.rule().is(Property.GraphTrait.CONNECTED) ? vertices : 0, dice::below);
            case PATH -> edges.addPath(list.rule().to() != null);
            case STAR -> edges.addTree(vertices, vertex -> 0);
            case CATERPILLAR -> edges.addTree(vertices, vertex -> vertex <= half ? vertex - 1 : vertex - half);
            case BROOM -> edges.addTree(vertices, vertex -> Math.min(vertex - 1, half));
            case BINARY -> edges.addTree(vertices, vertex -> (vertex - 1) / 2);
            case DENSE -> edges.addDense(list.rule().is(Property.GraphTrait.CONNECTED));
            case GRID -> edges.addGrid();
            case STALE -> edges.addStale();
        }
        while (!edges.isFull()) {
            long one = dice.below(vertices);
            long other = dice.below(vertices);
            boolean isOrdered = list.rule().is(Property.GraphTrait.ACYCLIC);
            edges.add(isOrdered ? Math.min(one, other) : one, isOrdered ? Math.max(one, other) : other);
        }
        return edges;
    }

    private boolean isFull() {
        return size == from.length;
    }

    private void add(long one, long other) {
        if (!isFull()) {
            from[size] = one;
            to[size++] = other;
        }
    }

    private void addTree(long count, LongUnaryOperator parentOf) {
        for (long vertex = 1; vertex < count && !isFull(); vertex++) {
            add(parentOf.applyAsLong(vertex), vertex);
        }
    }

    /** It leads from the first vertex to the last. Further edges join vertices that are near each other, so it stays long. */
    private void addPath(boolean mayEndEarly) {
        addTree(vertices, vertex -> vertex - 1);
        if (mayEndEarly && size > 0) {
            to[size - 1] = vertices - 1;
        }
        for (long gap = 2; gap < vertices && !isFull(); gap++) {
            for (long vertex = gap; vertex < vertices && !isFull(); vertex++) {
                add(vertex - gap, vertex);
            }
        }
    }

    private void addDense(boolean isConnected) {
        addTree(isConnected ? vertices : 0, vertex -> vertex - 1);
        for (long vertex = 1; vertex < vertices && !isFull(); vertex++) {
            for (long earlier = 0; earlier < (isConnected ? vertex - 1 : vertex); earlier++) {
                add(earlier, vertex);
            }
        }
    }

    private void addGrid() {
        long width = Math.max(1, (long) Math.sqrt(Math.min(vertices, from.length / 2.0)));
        for (long vertex = 1; vertex < vertices && !isFull(); vertex++) {
            if (vertex % width > 0) {
                add(vertex - 1, vertex);
            }
            if (vertex >= width) {
                add(vertex - width, vertex);
            }
        }
    }

    /** Each way to the hub starts with a longer edge than the one before it, but is shorter as a whole. */
    private void addStale() {
        long ways = Math.min((vertices - 2) / 2, from.length / 3);
        long hub = ways + 1;
        long[] own = new long[from.length];
        Arrays.fill(own, -1);
        for (long way = 1; way <= ways; way++) {
            own[size] = way;
            add(0, way);
            own[size] = -1 - 2 * way;
            add(way, hub);
            add(hub, vertices - way);
        }
        weights = own;
    }

    /** The weights that the shape needs, if it needs any. */
    public Optional<long[]> weightsIn(Interval range, Type type) {
        long low = type.stepsOf(range.low().max(BigDecimal.ZERO));
        long high = type.stepsOf(range.high());
        return Optional.ofNullable(weights)
                .map(all -> LongStream.of(all)
                        .map(each -> each < 0 ? high + (each + 1) : low + each)
                        .toArray());
    }

    /** The same graph with other numbers for its vertices, another order of its edges, and where it is allowed, other directions. */
    public Edges shuffled(EdgeList list, Dice dice) {
        boolean hasParents = list.rule().to() == null;
        // If most vertices have no edge, a table of new numbers would be too large.
        boolean renumbers = vertices <= 2L * from.length + 2;
        int[] numbers = dice.permutation(renumbers ? (int) vertices : 0, hasParents ? 1 : 0);
        int[] places = dice.permutation(from.length, 0);
        Edges edges = new Edges(vertices, new long[from.length], new long[from.length]);
        for (int edge = 0; edge < from.length; edge++) {
            long one = renumbers ? numbers[(int) from[edge]] : from[edge];
            long other = renumbers ? numbers[(int) to[edge]] : to[edge];
            boolean turns = !hasParents && !list.rule().is(Property.GraphTrait.ACYCLIC) && dice.oneIn(2);
            int place = hasParents ? (int) other - 1 : places[edge];
            edges.from[place] = turns ? other : one;
            edges.to[place] = turns ? one : other;
        }
        return edges;
    }
}
