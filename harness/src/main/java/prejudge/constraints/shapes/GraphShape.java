package prejudge.constraints.shapes;

import java.util.List;
import prejudge.constraints.formula.Property;
import prejudge.constraints.plan.EdgeList;

/** The shape of a tree or a graph. */
public enum GraphShape {
    RANDOM("a random graph"),
    PATH("a path"),
    STAR("a star"),
    CATERPILLAR("a path with a leaf at each vertex"),
    BROOM("a path that ends in a star"),
    BINARY("a binary tree"),
    DENSE("a dense part"),
    GRID("a grid"),
    /** A shortest-path search from the first vertex improves the distance of one vertex many times, and that has many edges. */
    STALE("a worst case for Dijkstra's algorithm");

    private final String description;

    GraphShape(String description) {
        this.description = description;
    }

    /** The shapes other than random that these edges can have. */
    public static List<GraphShape> of(EdgeList list) {
        return list.isForest()
                ? List.of(PATH, STAR, CATERPILLAR, BROOM, BINARY)
                : List.of(PATH, STAR, DENSE, GRID, STALE);
    }

    public String describe(EdgeList list) {
        return this == RANDOM && list.isForest() && list.rule().is(Property.GraphTrait.CONNECTED)
                ? "a random tree"
                : description;
    }
}
