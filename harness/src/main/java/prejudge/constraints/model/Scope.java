package prejudge.constraints.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The whole input, or one repetition of a {@code repeat} that contains a list, such as one test of many. */
public final class Scope {
    public final @Nullable Scope parent;

    /** How often it is repeated. */
    public final Expr count;

    public final List<Variable> variables = new ArrayList<>();
    public final List<Rule> rules = new ArrayList<>();

    /** Its lines in a stdin-style input. */
    public final List<Item> layout = new ArrayList<>();

    /** The sums over its repetitions or over its lists. */
    public final List<Expr.Sum> sums = new ArrayList<>();

    /** A part of the layout. */
    public sealed interface Item {}

    /** A variable on a line. {@code length} is null unless it is an array. */
    public record Field(Variable variable, @Nullable Expr length) {}

    public record Line(List<Field> fields) implements Item {}

    /** A {@code repeat} of lines with single values only. Its variables are columns in the enclosing scope. */
    public record Table(Expr count, List<Line> lines) implements Item {}

    public record Block(Scope scope) implements Item {}

    public Scope(@Nullable Scope parent, Expr count) {
        this.parent = parent;
        this.count = count;
    }

    public List<Expr.Sum> sumsOverRepetitions() {
        return sums.stream().filter(sum -> sum.list() == null).toList();
    }

    /** This scope, followed by all those inside it. */
    public Stream<Scope> andBelow() {
        Stream<Block> blocks = layout.stream().filter(Block.class::isInstance).map(Block.class::cast);
        return Stream.concat(
                Stream.of(this), blocks.flatMap(block -> block.scope().andBelow()));
    }

    /** Whether this is the other scope, or is inside it. */
    public boolean isWithin(Scope other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    public <T extends Rule> List<T> rules(Class<T> type) {
        return rules.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
