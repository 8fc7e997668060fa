package prejudge.constraints.formula;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What follows {@code is}, {@code in}, {@code has} or {@code matches}, unless it can be written as a comparison. */
public sealed interface Property {
    /** A property that is one word. */
    enum Word implements Property {
        DISTINCT,
        SORTED,
        INCREASING,
        DECREASING,
        NON_INCREASING,
        RECTANGULAR,
        SQUARE,
        SYMMETRIC,
        PRIME,
        INTEGER,
        REAL
    }

    record OneOf(List<Formula> values) implements Property {}

    /** {@code regex} is the rest of the line, which starts at {@code at}. It may have a comment at its end. */
    record Matches(int at, String regex) implements Property {}

    /** A real number has this many digits after its point, or fewer unless it is {@code exact}. */
    record Decimals(int digits, boolean exact) implements Property {}

    /** {@code last} is null if the length of the array decides it. */
    record Permutation(Formula first, @Nullable Formula last) implements Property {}

    /** Each integer from {@code first} to {@code last} occurs in the array. */
    record AllValues(Formula first, Formula last) implements Property {}

    /** The vertices are numbered from {@code first}. */
    record Graph(Set<GraphTrait> traits, Formula vertices, int first) implements Property {}

    enum GraphTrait {
        CONNECTED,
        /** No loop, and no two edges between the same vertices. */
        SIMPLE,
        /** No directed cycle. */
        ACYCLIC,
        /** No cycle, whatever the directions. */
        FOREST,
        /** The edges are given as the parents of the second and later vertices. */
        PARENTS
    }
}
