package prejudge.constraints;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Makes the edges of a tree or a graph. The highest values give a path, the lowest a star, and all others a random tree. */
final class GraphGenerator {
    private final Rule.Graph rule;
    private final Values values;
    private final Choices choices;
    private final long vertices;
    private final int edges;

    GraphGenerator(Rule.Graph rule, Values values, Choices choices) {
        this.rule = rule;
        this.values = values;
        this.choices = choices;
        vertices = Math.min(Integer.MAX_VALUE, rule.vertices().value(values, 0).longValue());
        edges = values.length(rule.from());
    }

    static String describe(Extreme.Fill fill, Rule.Graph rule) {
        return switch (fill) {
            case HIGHEST -> "a path";
            case LOWEST -> "a star";
            default -> rule.connected() && rule.simple() ? "a random tree" : "a random graph";
        };
    }

    /** With {@code ordered}, each edge starts at its lower vertex, because another rule compares its ends. */
    void fill(boolean ordered) throws Picker.Stuck {
        long pairs = vertices * (vertices - 1) / 2;
        boolean loopsAllowed = !rule.simple() && !rule.acyclic() && !ordered;
        if (edges > 0 && (vertices < (loopsAllowed ? 1 : 2) || (rule.simple() && edges > pairs))) {
            throw new Picker.Stuck(rule.line());
        }
        boolean shaped = choices.fill() == Extreme.Fill.HIGHEST || choices.fill() == Extreme.Fill.LOWEST;
        UsedValues used = new UsedValues(0, pairs - 1);
        // Renumbering hides that each vertex comes after its parent. A draw of 0 leaves the numbers as they are.
        long shift = ordered || shaped || rule.to() == null ? 0 : choices.below(vertices);
        for (int i = 0; i < edges; i++) {
            long high;
            long low;
            if ((rule.connected() || shaped) && i < vertices - 1) {
                high = i + 1;
                low = parentOf(high);
                used.take(high * (high - 1) / 2 + low);
            } else if (loopsAllowed) {
                high = choices.below(vertices);
                low = choices.below(vertices);
            } else {
                long pair = rule.simple() ? used.take(choices.below(pairs)) : choices.below(pairs);
                high = (long) Math.sqrt(2.0 * pair) + 2;
                while (high * (high - 1) / 2 > pair) {
                    high--;
                }
                low = pair - high * (high - 1) / 2;
            }
            boolean turned = shift % 2 == 1 && !rule.acyclic() && (low + high) % 3 == 0;
            set(rule.from(), i, ((turned ? high : low) + shift) % vertices);
            set(rule.to(), i, ((turned ? low : high) + shift) % vertices);
        }
    }

    private long parentOf(long vertex) {
        return switch (choices.fill()) {
            case HIGHEST -> vertex - 1;
            case LOWEST -> 0;
            default -> choices.below(vertex);
        };
    }

    private void set(@Nullable Variable end, int edge, long vertex) {
        if (end != null) {
            values.set(end, edge, BigDecimal.valueOf(vertex + rule.first()));
        }
    }
}
