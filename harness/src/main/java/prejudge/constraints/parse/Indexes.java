package prejudge.constraints.parse;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;

/**
 * What the index letters of one comparison stand for. One letter may run over the elements of lists. An index before that
 * one belongs to a repeat around the variable, as {@code i} does in {@code a[i][j]} for the rows of a matrix.
 */
final class Indexes {
    private final Names names;
    private final Map<String, Scope> repeats = new HashMap<>();
    private final Map<Scope, Formula> indexOfRepeat = new LinkedHashMap<>();
    private String elementLetter = "";

    /** An index letter plus a constant. */
    record Stepped(String letter, int offset) {}

    Indexes(Names names, List<Formula> formulas) {
        this.names = names;
        formulas.forEach(this::scan);
    }

    /** A sum or a count has its own index, or none. */
    private void scan(Formula formula) {
        boolean hasOwnIndex = formula instanceof Formula.Series
                || formula instanceof Formula.Tally
                || (formula instanceof Formula.Call call
                        && (call.function() == Formula.Function.SUM || call.function() == Formula.Function.COUNT));
        if (formula instanceof Formula.Name) {
            names.find(formula).ifPresent(this::scan);
        } else if (!hasOwnIndex) {
            formula.children().forEach(this::scan);
        }
    }

    private void scan(Names.Use use) {
        Variable variable = use.variable();
        List<Scope> around = variable.scope.repeats();
        List<Formula> outer = outerIndexes(use);
        if (outer.size() > around.size()) {
            throw names.error(
                    use.at(), variable.name + (variable.isList() ? " has too many indexes" : " is not an array"));
        }
        for (int at = 0; at < outer.size(); at++) {
            Scope scope = around.get(around.size() - outer.size() + at);
            Optional<String> letter = names.letterOf(outer.get(at));
            Formula earlier = indexOfRepeat.putIfAbsent(scope, outer.get(at));
            boolean isSame = earlier == null || (letter.isPresent() && letter.equals(names.letterOf(earlier)));
            if (!isSame || (letter.isEmpty() && stepped(outer.get(at)).isPresent())) {
                throw names.unsupportedMatrixRule(use.at(), variable);
            }
            letter.ifPresent(own -> repeats.put(own, scope));
        }
        elementIndex(use)
                .flatMap(this::stepped)
                .filter(step -> repeatOf(use, step).isEmpty())
                .ifPresent(step -> useForElements(step.letter(), use.at()));
    }

    private static List<Formula> outerIndexes(Names.Use use) {
        return use.indexes()
                .subList(0, Math.max(0, use.indexes().size() - (use.variable().isList() ? 1 : 0)));
    }

    static Optional<Formula> elementIndex(Names.Use use) {
        return use.indexes().stream().skip(outerIndexes(use).size()).findFirst();
    }

    /** The repeat whose index the element has too, as on the diagonal {@code a[i][i]}. */
    Optional<Scope> repeatOf(Names.Use use, Stepped step) {
        boolean isOuter = outerIndexes(use).stream()
                .anyMatch(index -> names.letterOf(index).equals(Optional.of(step.letter())));
        return Optional.ofNullable(isOuter ? repeats.get(step.letter()) : null);
    }

    /** Reads {@code i}, {@code i + 1} or {@code i - 1}. */
    Optional<Stepped> stepped(Formula index) {
        if (index instanceof Formula.Operation sum
                && (sum.operator() == Operator.PLUS || sum.operator() == Operator.MINUS)
                && sum.right() instanceof Formula.Numeral amount
                && amount.written().matches("\\d{1,6}")) {
            int offset = sum.operator().apply(BigDecimal.ZERO, amount.value()).intValue();
            return names.letterOf(sum.left()).map(letter -> new Stepped(letter, offset));
        }
        return names.letterOf(index).map(letter -> new Stepped(letter, 0));
    }

    private void useForElements(String letter, int at) {
        if (!elementLetter.isEmpty() && !elementLetter.equals(letter)) {
            throw names.error(
                    at,
                    "a comparison can use only one index, but this has " + elementLetter + " and " + letter
                            + "; use 'is distinct', 'is sorted' or 'is symmetric', or start the line with ?");
        }
        elementLetter = letter;
    }

    boolean has(String letter) {
        return letter.equals(elementLetter) || repeats.containsKey(letter);
    }

    /** The index that a letter stands for when it is used as a number. */
    Optional<Expr> valueOf(Formula.Name name) {
        Scope repeat = repeats.get(name.name());
        if (repeat != null && !name.name().equals(elementLetter)) {
            return Optional.of(new Expr.Repetition(repeat));
        }
        if (!name.name().equals(elementLetter) && !name.name().matches("[ij]")) {
            return Optional.empty();
        }
        useForElements(name.name(), name.at());
        return Optional.of(new Expr.Index());
    }

    /** The repeats of which only one repetition is meant, as in {@code a[1][j]}, with the index of that repetition. */
    Map<Scope, Formula> fixedRepeats() {
        Map<Scope, Formula> fixed = new LinkedHashMap<>(indexOfRepeat);
        fixed.values().removeIf(index -> names.letterOf(index).isPresent());
        return fixed;
    }
}
