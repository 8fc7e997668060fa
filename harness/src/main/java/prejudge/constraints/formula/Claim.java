package prejudge.constraints.formula;

import java.util.List;
import java.util.stream.Stream;

/** What a line says about some values, as it is written. */
public sealed interface Claim {
    /** This claim and all those inside it. */
    default Stream<Claim> parts() {
        return Stream.of(this);
    }

    /** The values that it is about, without those of the claims inside it. */
    default List<Formula> formulas() {
        return List.of();
    }

    default List<Formula> allFormulas() {
        return parts().flatMap(part -> part.formulas().stream()).toList();
    }

    /** Such as {@code 1 <= x, y <= n}. Relation k holds between each value of group k and each value of the next. */
    record Chain(List<List<Formula>> groups, List<Relation> relations) implements Claim {
        public static Chain of(Formula left, Relation relation, Formula right) {
            return new Chain(List.of(List.of(left), List.of(right)), List.of(relation));
        }

        static Chain between(Formula low, List<Formula> values, Formula high) {
            return new Chain(List.of(List.of(low), values, List.of(high)), List.of(Relation.AT_MOST, Relation.AT_MOST));
        }

        @Override
        public List<Formula> formulas() {
            return groups.stream().flatMap(List::stream).toList();
        }
    }

    /** Each subject has the property. */
    record Described(List<Formula> subjects, Property property) implements Claim {
        @Override
        public List<Formula> formulas() {
            return subjects;
        }
    }

    record All(List<Claim> claims) implements Claim {
        @Override
        public Stream<Claim> parts() {
            return Stream.concat(Stream.of(this), claims.stream().flatMap(Claim::parts));
        }
    }

    record Any(List<Claim> claims) implements Claim {
        @Override
        public Stream<Claim> parts() {
            return Stream.concat(Stream.of(this), claims.stream().flatMap(Claim::parts));
        }
    }

    record Conditional(Claim condition, Claim result) implements Claim {
        @Override
        public Stream<Claim> parts() {
            return Stream.of(Stream.<Claim>of(this), condition.parts(), result.parts())
                    .flatMap(part -> part);
        }
    }
}
