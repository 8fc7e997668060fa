package prejudge.constraints.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.literal.Signature;

/**
 * What a valid input of one problem is.
 *
 * @param scopes the first is the whole input, and each comes before those inside it
 * @param layout the lines of a stdin-style input; empty if there is a {@code method}
 */
public record Model(
        List<Scope> scopes,
        List<Variable> variables,
        List<Item> layout,
        @Nullable Signature method,
        List<Rule> rules) {
    public Scope root() {
        return scopes.get(0);
    }

    /** The variables of this scope, without those of the scopes inside it. */
    public List<Variable> variablesOf(Scope scope) {
        return variables.stream().filter(variable -> variable.scope == scope).toList();
    }

    public List<Scope> childrenOf(Scope scope) {
        return scopes.stream().filter(child -> child.parent == scope).toList();
    }

    /** What to add to a message about this rule. */
    public String indexHint(Rule rule) {
        return rule.countsFromZero() && root().extent.firstIndex() == 0
                ? "; indexes start at 0 unless you add the line 'indexes start at 1'"
                : "";
    }

    public List<Item.Choice> choices() {
        return layout.stream()
                .flatMap(Item::parts)
                .filter(Item.Choice.class::isInstance)
                .map(Item.Choice.class::cast)
                .toList();
    }

    /** Whether it is a layout with only integers, and with a count for each repeat. */
    public boolean hasOnlyCountedIntegers() {
        return method == null
                && variables.stream().allMatch(variable -> variable.type.isInteger())
                && layout.stream()
                        .flatMap(Item::parts)
                        .noneMatch(item -> (item instanceof Item.Table table && table.until() != null)
                                || (item instanceof Item.Block block && block.until() != null));
    }

    /** Whether a string is an argument or a whole line, and so may be empty or have blanks. */
    public boolean isWholeString(Variable text) {
        return method != null
                || layout.stream()
                        .flatMap(Item::parts)
                        .anyMatch(item -> item instanceof Item.Line line && line.wholeString() == text);
    }
}
