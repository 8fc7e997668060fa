package prejudge.constraints.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.SourceLine;

/** The whole input, or one repetition of a {@code repeat} that contains a list, such as one test of many. */
public final class Scope {
    public final int id;
    public final @Nullable Scope parent;

    /** How often it is repeated, and the index of the first repetition. */
    public final Extent extent;

    public final SourceLine declaration;

    public Scope(int id, @Nullable Scope parent, Extent extent, SourceLine declaration) {
        this.id = id;
        this.parent = parent;
        this.extent = extent;
        this.declaration = declaration;
    }

    /** Whether this is the other scope, or is inside it. */
    public boolean isWithin(Scope other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    /** The repeats that it is in, from the outermost to itself. The whole input is not one of them. */
    public List<Scope> repeats() {
        return parent == null
                ? List.of()
                : Stream.concat(parent.repeats().stream(), Stream.of(this)).toList();
    }

    /** Whether it is one test of several: its count is named t, or is followed by the word {@code tests}. */
    public boolean isTest() {
        return parent != null && declaration.text().matches("(?i)\\s*repeat\\s+(t|.+\\stests)\\s*:.*");
    }
}
