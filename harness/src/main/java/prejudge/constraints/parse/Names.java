package prejudge.constraints.parse;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.ParameterNames;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.io.DidYouMean;
import prejudge.io.UserInputException;

/** Finds what the names in one line stand for. {@code lengths} has those of the parameters with two indexes. */
record Names(
        SourceLine line,
        Scope root,
        Map<String, Variable> variables,
        List<Item.Choice> choices,
        Map<String, Expr> lengths) {
    /** A variable with the indexes that follow it. */
    record Use(int at, Variable variable, List<Formula> indexes) {}

    /** The first reading of a name that is one of the declared names. */
    static Optional<Formula.Name> reading(Formula formula, Set<String> declared) {
        return formula instanceof Formula.Name name
                ? name.readings().stream()
                        .filter(each -> declared.contains(each.name()))
                        .findFirst()
                : Optional.empty();
    }

    Optional<Use> find(Formula formula) {
        return reading(formula, variables.keySet())
                .map(name -> new Use(
                        name.at(),
                        requireNonNull(variables.get(name.name())),
                        name.indexes().stream().flatMap(this::splitLetters).toList()));
    }

    /** The number of rows of such a parameter, or with an index, the length of each row. */
    Optional<Expr> lengthOfRows(Formula formula) {
        if (formula instanceof Formula.Name name
                && name.indexes().size() < 2
                && name.indexes().stream().allMatch(index -> letterOf(index).isPresent())) {
            ParameterNames parameter = new ParameterNames(name.name());
            return Optional.ofNullable(lengths.get(name.indexes().isEmpty() ? parameter.rows() : parameter.width()));
        }
        return Optional.empty();
    }

    /** In {@code a_{ij}} there are two indexes. */
    private Stream<Formula> splitLetters(Formula index) {
        if (index instanceof Formula.Name name
                && name.name().matches("[ij]{2}")
                && !variables.containsKey(name.name())) {
            return name.name().chars().mapToObj(c -> new Formula.Name(name.at(), Character.toString(c), List.of()));
        }
        return Stream.of(index);
    }

    Use require(Formula formula) {
        if (!(formula instanceof Formula.Name name)) {
            throw line.error(formula.at(), "expected the name of a variable");
        }
        return find(name).orElseThrow(() -> {
            String advice = variables.isEmpty()
                    ? "no variable has been read before this"
                    : DidYouMean.suggestion(
                            name.name().replaceFirst("(?<=.)_[ij]$", ""), List.copyOf(variables.keySet()));
            return line.error(name.at(), "unknown variable '" + name.name() + "'; " + advice);
        });
    }

    /** The letter, if this index is one letter that is {@code i}, {@code j} or not the name of a variable. */
    Optional<String> letterOf(Formula index) {
        if (index instanceof Formula.Name name
                && name.name().length() == 1
                && name.indexes().isEmpty()) {
            return Optional.of(name.name()).filter(letter -> "ij".contains(letter) || !variables.containsKey(letter));
        }
        return Optional.empty();
    }

    /** Those of its indexes that are letters. */
    List<String> lettersOf(Use use) {
        return use.indexes().stream().flatMap(index -> letterOf(index).stream()).toList();
    }

    /** What to do about an index that the list does not have. */
    String indexAdvice(Variable list) {
        String start = "the indexes of " + list.name + " start at " + list.extent.firstIndex();
        return list.extent.firstIndex() == 0
                ? start + "; to change that, add the line 'indexes start at 1'"
                : start + "; to change that, write them in 'input', as in 'a[0..n]' or 'repeat 2..n:'";
    }

    UserInputException error(String message) {
        return line.error(message);
    }

    UserInputException error(int at, String message) {
        return line.error(at, message);
    }

    UserInputException notText(int at, Variable variable) {
        return line.error(
                at,
                variable.name + " is a number; if it is a string, add a line such as '" + variable.name
                        + " matches [a-z]+'");
    }

    UserInputException unsupportedMatrixRule(int at, Variable matrix) {
        String name = matrix.name;
        return line.error(
                at,
                "a rule can be about each number of " + name + " (0 <= " + name + "[i][j]), each row (" + name
                        + "[i] is distinct), the diagonal (" + name + "[i][i] == 0), the sum of a row or of all (sum("
                        + name
                        + "[i]), sum(" + name
                        + "[i][j])), or symmetry; for any other rule of a matrix, start the line with ?");
    }

    /** Whether it is an array of numbers that is alone in its repeat. */
    boolean isMatrixRow(Variable variable) {
        return variable.shape == Variable.Shape.ARRAY
                && !variable.isText()
                && variable.scope.parent != null
                && variables.values().stream()
                                .filter(other -> other.scope == variable.scope)
                                .count()
                        == 1;
    }

    /** The innermost scope of the values in these expressions. Their scopes must all be inside each other. */
    Scope scopeOf(Stream<Expr> expressions) {
        return expressions.flatMap(Expr::parts).map(this::scopeOf).reduce(root, (a, b) -> {
            if (!a.isWithin(b) && !b.isWithin(a)) {
                throw line.error(
                        "this line compares values from different repeats; start it with ? to keep it as text");
            }
            return a.isWithin(b) ? a : b;
        });
    }

    private Scope scopeOf(Expr part) {
        if (part instanceof Expr.Ref ref) {
            Expr start = ref.start();
            return start == null ? ref.variable().scope : scopeOf(Stream.of(Expr.of(ref.quantity()), start));
        } else if (part instanceof Expr.Sum sum) {
            return sum.owner();
        } else if (part instanceof Expr.Repetition repetition) {
            return repetition.scope();
        }
        return part instanceof Expr.Count count ? count.variable().scope : root;
    }
}
