package prejudge.constraints.parse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.UnaryOperation;
import prejudge.constraints.model.Variable;

/** Turns the formulas of one comparison into expressions. */
final class ExprBinder {
    private static final BigDecimal MAX_INDEX = BigDecimal.valueOf(1_000_000_000);

    private final Names names;
    private final SourceLine line;
    private final Indexes indexes;

    /** {@code formulas} are all those that share their index letters. */
    ExprBinder(Names names, List<Formula> formulas) {
        this.names = names;
        line = names.line();
        indexes = new Indexes(names, formulas);
    }

    Indexes indexes() {
        return indexes;
    }

    Expr bind(Formula formula) {
        if (formula instanceof Formula.Numeral number) {
            return new Expr.Constant(number.value());
        } else if (formula instanceof Formula.Name name) {
            return name(name);
        } else if (formula instanceof Formula.Operation operation) {
            Optional<Formula> term = new Ellipses(names).termOfSum(operation);
            return term.isPresent()
                    ? sum(term.get())
                    : new Expr.Binary(bind(operation.left()), operation.operator(), bind(operation.right()));
        } else if (formula instanceof Formula.Call call) {
            return call(call);
        } else if (formula instanceof Formula.Tally tally) {
            ExprBinder inner = new ExprBinder(names, tally.children());
            return inner.sumOfGeneral(
                    new Expr.Indicator(new ConditionBinder(names, inner).bind(tally.claim())), tally.at());
        } else if (formula instanceof Formula.Series series) {
            return series(series);
        }
        throw line.error(formula.at(), "expected a number or a variable");
    }

    private Expr name(Formula.Name name) {
        if (names.find(name).isEmpty() && name.indexes().isEmpty()) {
            Optional<Expr> other = indexes.valueOf(name).or(() -> product(name));
            if (other.isPresent()) {
                return other.get();
            }
        }
        Names.Use use = names.require(name);
        if (use.variable().isText()) {
            throw line.error(
                    name.at(), use.variable().name + " is text, not a number; compare its .length, or use 'matches'");
        }
        return element(use, use.variable().value);
    }

    /** LaTeX writes the product of n and m as {@code nm}. */
    private Optional<Expr> product(Formula.Name name) {
        List<Formula> factors = name.name()
                .chars()
                .<Formula>mapToObj(letter -> new Formula.Name(name.at(), Character.toString(letter), List.of()))
                .toList();
        boolean isProduct = factors.size() <= 3
                && name.name().chars().distinct().count() == factors.size()
                && factors.stream()
                        .allMatch(factor -> names.find(factor)
                                .filter(use -> !use.variable().isList())
                                .isPresent());
        return isProduct
                ? factors.stream().map(this::bind).reduce((a, b) -> Expr.of(a, Operator.TIMES, b))
                : Optional.empty();
    }

    /** A list without an index means each of its elements. */
    private Expr element(Names.Use use, Quantity quantity) {
        Optional<Formula> index = Indexes.elementIndex(use);
        if (index.isEmpty()) {
            return Expr.of(quantity);
        }
        Optional<Indexes.Stepped> step = indexes.stepped(index.get());
        if (step.isPresent()) {
            Expr row =
                    indexes.repeatOf(use, step.get()).map(Expr.Repetition::new).orElse(null);
            return new Expr.Ref(quantity, row == null, step.get().offset(), row);
        }
        Expr.Shifted place =
                fixedIndex(index.get(), use.variable(), use.variable().extent).shifted();
        return new Expr.Ref(
                quantity, false, place.shift().intValue(), place.core().equals(Expr.ZERO) ? null : place.core());
    }

    /** An index that is the same for all elements, such as 1 or {@code n - 1}. */
    private Expr fixedIndex(Formula formula, Variable list, Extent extent) {
        Expr index = bind(formula);
        boolean isPlain = index.parts()
                .allMatch(part -> part instanceof Expr.Constant
                        || part instanceof Expr.Binary
                        || (part instanceof Expr.Ref ref
                                && !ref.quantity().isPerElement()
                                && ref.variable().presence == null));
        if (!isPlain || !index.isInteger() || index.shifted().shift().abs().compareTo(MAX_INDEX) > 0) {
            throw line.error(
                    formula.at(),
                    "an index must be a whole number, a single value such as n, or i plus or minus a number");
        }
        boolean isBefore = index.minus(Expr.of(extent.firstIndex()))
                .filter(gap -> gap.signum() < 0)
                .isPresent();
        boolean isAfter =
                index.minus(extent.lastIndex()).filter(gap -> gap.signum() > 0).isPresent();
        if (isBefore || isAfter) {
            throw line.error(formula.at(), "there is no such element, because " + names.indexAdvice(list));
        }
        return index;
    }

    /** The conditions under which a rule about {@code a[1][j]} applies: it is about one row. */
    List<Condition> rowConditions() {
        List<Condition> conditions = new ArrayList<>();
        indexes.fixedRepeats().forEach((scope, index) -> {
            Variable inside = names.variables().values().stream()
                    .filter(each -> each.scope.isWithin(scope))
                    .findFirst()
                    .orElseThrow();
            conditions.add(Condition.Comparison.of(
                    new Expr.Repetition(scope), Relation.EQUAL, fixedIndex(index, inside, scope.extent)));
        });
        return conditions;
    }

    private Expr call(Formula.Call call) {
        Formula first = call.arguments().get(0);
        return switch (call.function()) {
            case BARS ->
                names.find(first).filter(ExprBinder::hasLength).isPresent()
                        ? length(first)
                        : unary(UnaryOperation.ABS, first);
            case LENGTH -> names.lengthOfRows(first).orElseGet(() -> length(first));
            case ABS -> unary(UnaryOperation.ABS, first);
            case FLOOR -> unary(UnaryOperation.FLOOR, first);
            case CEILING -> unary(UnaryOperation.CEILING, first);
            case SQRT -> new Expr.Unary(UnaryOperation.SQRT, bind(first));
            case SUM -> total(first);
            case COUNT ->
                call.arguments().size() == 1 && !(first instanceof Formula.Name)
                        ? choiceCount(first)
                        : letterCount(call);
            case WORDS -> throw line.error(call.at(), "expected 'words(...) is distinct'");
        };
    }

    private Expr unary(UnaryOperation function, Formula argument) {
        Expr inner = bind(argument);
        return inner instanceof Expr.Constant constant
                ? new Expr.Constant(function.apply(constant.value()))
                : new Expr.Unary(function, inner);
    }

    private static boolean hasLength(Names.Use use) {
        return use.variable().isText() || isWholeArray(use);
    }

    private static boolean isWholeArray(Names.Use use) {
        return use.variable().shape == Variable.Shape.ARRAY && use.indexes().isEmpty();
    }

    private Expr length(Formula formula) {
        Names.Use use = names.require(formula);
        if (!hasLength(use)) {
            throw names.notText(use.at(), use.variable());
        }
        return isWholeArray(use) ? Expr.of(use.variable().length) : element(use, use.variable().chars);
    }

    private Expr letterCount(Formula.Call call) {
        Names.Use use = names.require(call.arguments().get(0));
        Variable text = use.variable();
        if (!use.indexes().isEmpty()) {
            throw line.error(
                    use.at(),
                    "count takes all of " + text.name
                            + ", with no index; for each string alone, write 'repeat n tests:' in 'input', or use 'matches', as in [.]*S[.]*");
        }
        if (call.arguments().size() != 2
                || !(call.arguments().get(1) instanceof Formula.Text letter)
                || letter.value().length() != 1) {
            throw line.error(call.at(), "expected a string and one character in quotes, as in count(s, 'a')");
        }
        if (!text.isText()) {
            throw names.notText(use.at(), text);
        }
        return new Expr.Count(text, letter.value().charAt(0));
    }

    /** How often the option that starts with this word is chosen.  */
    private Expr choiceCount(Formula formula) {
        List<Item.Choice> choices = names.choices().stream()
                .filter(choice -> choice.words().contains(wordOf(formula)))
                .toList();
        if (choices.size() != 1) {
            throw line.error(formula.at(), "expected a word that starts a choice in exactly one 'one of'");
        }
        Expr option = Expr.of(choices.get(0).words().indexOf(wordOf(formula)));
        Expr kind = Expr.of(choices.get(0).kind().value);
        return sumOf(new Expr.Indicator(Condition.Comparison.of(kind, Relation.EQUAL, option)), formula.at());
    }

    private static String wordOf(Formula formula) {
        if (formula instanceof Formula.Text text) {
            return text.value();
        }
        return formula instanceof Formula.Numeral number ? number.value().toPlainString() : "";
    }

    /** A sum with no range. With two indexes, as in {@code sum(a[i][j])}, it is over the repetitions too. */
    private Expr total(Formula term) {
        Expr.Sum sum = sum(term);
        Variable list = sum.list();
        int written = term.parts()
                .flatMap(part -> names.find(part).stream())
                .filter(use -> use.variable() == list)
                .mapToInt(use -> use.indexes().size())
                .max()
                .orElse(1);
        if (list != null && written == 0 && names.isMatrixRow(list)) {
            throw names.unsupportedMatrixRule(term.at(), list);
        }
        for (int outer = 1; outer < written; outer++) {
            sum = sumOf(sum, term.at());
        }
        return sum;
    }

    private Expr series(Formula.Series series) {
        Expr.Sum sum = sum(series.term());
        Extent extent = sum.list() == null ? sum.scope().extent : sum.list().extent;
        new Ellipses(names).requireWhole(series.from(), series.to(), extent);
        return sum;
    }

    private Expr.Sum sum(Formula formula) {
        ExprBinder inner = new ExprBinder(names, List.of(formula));
        return inner.sumOfGeneral(inner.bind(formula), formula.at());
    }

    /** The term was bound by this binder. */
    private Expr.Sum sumOfGeneral(Expr term, int at) {
        if (term.refs().anyMatch(ref -> !ref.isGeneral()) || !rowConditions().isEmpty()) {
            throw line.error(at, "a sum or a count cannot contain an index other than i");
        }
        return sumOf(term, at);
    }

    private Expr.Sum sumOf(Expr term, int at) {
        Scope scope = names.scopeOf(Stream.of(term));
        Variable list = Expr.Ref.indexedLists(term.refs()).findFirst().orElse(null);
        if (list == null && (scope.parent == null || term.usesIndex())) {
            throw line.error(at, "a sum or a count needs an array, or a value inside a repeat");
        }
        return new Expr.Sum(term, scope, list);
    }
}
