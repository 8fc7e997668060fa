package prejudge.constraints.formula;

import java.util.Optional;
import java.util.stream.Stream;

/** How two numbers compare. */
public enum Relation {
    LESS("<"),
    AT_MOST("<="),
    EQUAL("="),
    NOT_EQUAL("!="),
    AT_LEAST(">="),
    GREATER(">");

    private final String symbol;

    Relation(String symbol) {
        this.symbol = symbol;
    }

    static Optional<Relation> of(Token token) {
        return Stream.of(values()).filter(relation -> token.is(relation.symbol)).findFirst();
    }

    /** {@code order} is the result of {@code compareTo}. */
    public boolean holds(int order) {
        return switch (this) {
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case AT_LEAST -> order >= 0;
            case GREATER -> order > 0;
        };
    }

    /** The relation that says the same when the two sides change places. */
    public Relation reversed() {
        return switch (this) {
            case LESS -> GREATER;
            case AT_MOST -> AT_LEAST;
            case AT_LEAST -> AT_MOST;
            case GREATER -> LESS;
            case EQUAL, NOT_EQUAL -> this;
        };
    }

    public Relation negated() {
        return switch (this) {
            case LESS -> AT_LEAST;
            case AT_MOST -> GREATER;
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
            case AT_LEAST -> LESS;
            case GREATER -> AT_MOST;
        };
    }

    public boolean isAscending() {
        return this == LESS || this == AT_MOST;
    }

    public boolean isDescending() {
        return reversed().isAscending();
    }
}
