package prejudge.constraints;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** What the generator needs to know about the rules. It is worked out once, before any input is made. */
final class Plan {
    final Scope root;
    final int variables;

    /** The range of each quantity, by its id, before anything has been chosen. */
    final Interval[] start;

    private final Map<Scope, List<Rule.Comparison>> comparisons = new HashMap<>();
    private final Map<Scope, List<Rule.Comparison>> general = new HashMap<>();
    private final Map<Variable, TextPattern.Builder> builders = new HashMap<>();
    private final Set<Variable.Quantity> sizes = new HashSet<>();
    private final Set<Variable.Quantity> testCounts = new HashSet<>();

    /** The numbers that are an upper bound of many others, like n in {@code u[i] <= n}. */
    final Set<Variable.Quantity> limits = new HashSet<>();

    /** The two ends of ranges, like l and r in {@code l[i] <= r[i]}. */
    final Set<Variable.Quantity> lowerEnds = new HashSet<>();

    final Set<Variable.Quantity> upperEnds = new HashSet<>();

    /** Throws if the rules contradict each other. */
    Plan(Scope root, Collection<Variable> all) {
        this.root = root;
        variables = all.size();
        Interval[] widest = new Interval[3 * variables];
        for (Variable variable : all) {
            widest[variable.value.id()] = Interval.ALL;
            widest[variable.length.id()] = variable.isList() ? Interval.NOT_NEGATIVE : Interval.of(1, 1);
            widest[variable.chars.id()] = Interval.NOT_NEGATIVE;
            if (variable.isText()) {
                boolean ownLine = root.layout.isEmpty() || isAloneOnItsLine(variable);
                builders.put(variable, variable.pattern.builder(ownLine));
                Interval ofString = Interval.of(ownLine ? 0 : 1, 0).atLeast();
                Interval possible = variable.type == Variable.Type.CHAR ? Interval.of(1, 1) : ofString;
                widest[variable.chars.id()] = builder(variable).lengths().intersect(possible);
            }
        }
        root.andBelow().forEach(scope -> comparisons.put(scope, withImplied(scope)));
        root.andBelow().forEach(this::findSizes);
        root.andBelow().forEach(this::findTestCounts);
        root.andBelow().forEach(this::findLimitsAndEnds);
        Ranges ranges = new Ranges(new Values(variables), widest);
        Rule.Comparison broken = ranges.propagate(general(root));
        if (broken != null) {
            throw broken.line().error("this line cannot hold together with the others; check its bounds");
        }
        start = ranges.save();
    }

    private static boolean isAloneOnItsLine(Variable variable) {
        Scope.Line alone = new Scope.Line(List.of(new Scope.Field(variable, null)));
        return variable.scope.layout.stream()
                .anyMatch(item -> item.equals(alone)
                        || (item instanceof Scope.Table table && table.lines().contains(alone)));
    }

    /** A list of distinct integers cannot be longer than their range. */
    private static List<Rule.Comparison> withImplied(Scope scope) {
        List<Rule.Comparison> stated = scope.rules(Rule.Comparison.class);
        List<Rule.Comparison> all = new ArrayList<>(stated);
        for (Rule.Distinct distinct : scope.rules(Rule.Distinct.class)) {
            List<Expr> widths = distinct.variables().stream()
                    .flatMap(variable -> widthOf(variable, stated).stream())
                    .toList();
            if (widths.size() == distinct.variables().size()) {
                Expr options = widths.stream().reduce(Expr.ONE, (a, b) -> Expr.of(a, Expr.Operator.TIMES, b));
                Expr length = Expr.of(distinct.variables().get(0).length);
                all.add(Rule.Comparison.implied(distinct.line(), length, Rule.Relation.AT_MOST, options));
            }
        }
        return all;
    }

    /** How many integers lie between the bounds of a variable, if it has both. */
    private static Optional<Expr> widthOf(Variable variable, List<Rule.Comparison> rules) {
        Expr element = Expr.of(variable.value);
        List<Expr> lows = new ArrayList<>();
        List<Expr> highs = new ArrayList<>();
        for (Rule.Comparison rule : rules) {
            Expr gap = Expr.of(rule.relation() == Rule.Relation.LESS ? 1 : 0);
            if (rule.relation().holds(1) || variable.type != Variable.Type.INTEGER) {
                continue;
            }
            if (rule.right().equals(element) && !rule.left().usesIndex()) {
                lows.add(Expr.of(rule.left(), Expr.Operator.PLUS, gap));
            } else if (rule.left().equals(element) && !rule.right().usesIndex()) {
                highs.add(Expr.of(rule.right(), Expr.Operator.MINUS, gap));
            }
        }
        return lows.stream()
                .reduce((a, b) -> Expr.of(a, Expr.Operator.MAX, b))
                .flatMap(low -> highs.stream()
                        .reduce((a, b) -> Expr.of(a, Expr.Operator.MIN, b))
                        .map(high -> Expr.of(Expr.of(high, Expr.Operator.MINUS, low), Expr.Operator.PLUS, Expr.ONE)));
    }

    /** A number is a size if it sets or limits a length. */
    private void findSizes(Scope scope) {
        scope.count.refs().forEach(ref -> sizes.add(ref.quantity()));
        for (Rule.Comparison rule : comparisons(scope)) {
            if (hasLength(rule.left()) && rule.relation() != Rule.Relation.NOT_EQUAL) {
                rule.right().refs().forEach(ref -> sizes.add(ref.quantity()));
            }
            if (hasLength(rule.right()) && rule.relation() == Rule.Relation.EQUAL) {
                rule.left().refs().forEach(ref -> sizes.add(ref.quantity()));
            }
        }
    }

    private static boolean hasLength(Expr side) {
        return side.refs().anyMatch(ref -> ref.quantity().kind() != Variable.Quantity.Kind.VALUE);
    }

    private void findLimitsAndEnds(Scope scope) {
        for (Rule.Comparison rule : comparisons(scope)) {
            if (!rule.relation().holds(-1)
                    || rule.relation().holds(1)
                    || !(rule.left() instanceof Expr.Ref low)
                    || isSize(low.quantity())) {
                continue;
            }
            for (Expr.Ref high :
                    rule.right().refs().filter(ref -> !isSize(ref.quantity())).toList()) {
                if (!high.quantity().isPerElement()
                        && (low.quantity().isPerElement() || low.variable().scope != high.variable().scope)) {
                    limits.add(high.quantity());
                } else if (high.equals(rule.right()) && high.variable() != low.variable()) {
                    lowerEnds.add(low.quantity());
                    upperEnds.add(high.quantity());
                }
            }
        }
    }

    private void findTestCounts(Scope scope) {
        for (Expr.Sum sum : scope.sums) {
            if (!scope.layout.isEmpty() && sum.term().refs().anyMatch(ref -> isSize(ref.quantity()))) {
                sum.count().refs().forEach(ref -> testCounts.add(ref.quantity()));
                comparisons(scope).stream()
                        .filter(rule -> rule.implied() && rule.left().equals(sum.count()))
                        .flatMap(rule -> rule.right().refs())
                        .forEach(ref -> testCounts.add(ref.quantity()));
            }
        }
    }

    List<Rule.Comparison> comparisons(Scope scope) {
        return requireNonNull(comparisons.get(scope));
    }

    /** The rules that narrow whole quantities while this scope is generated: its own, those inside it, and sums over it. */
    synchronized List<Rule.Comparison> general(Scope scope) {
        return general.computeIfAbsent(
                scope,
                key -> root.andBelow()
                        .flatMap(owner -> comparisons(owner).stream()
                                .filter(rule -> owner.isWithin(scope) || hasSumOver(rule, scope)))
                        .filter(rule -> rule.refs().stream().noneMatch(ref -> ref.indexed() && ref.offset() != 0))
                        .toList());
    }

    private static boolean hasSumOver(Rule.Comparison rule, Scope scope) {
        return rule.parts().anyMatch(part -> part instanceof Expr.Sum sum && sum.scope() == scope);
    }

    TextPattern.Builder builder(Variable variable) {
        return requireNonNull(builders.get(variable));
    }

    boolean isSize(Variable.Quantity quantity) {
        return quantity.kind() != Variable.Quantity.Kind.VALUE || sizes.contains(quantity);
    }

    /** Whether it counts tests whose sizes have a limited sum. */
    boolean isTestCount(Variable.Quantity quantity) {
        return testCounts.contains(quantity);
    }

    /** Whether this extreme input would differ from the largest and the smallest one. */
    boolean hasUseFor(Extreme extreme) {
        return switch (extreme.sizes()) {
            case SMALLEST, LARGEST -> extreme.fill() != Extreme.Fill.APART || !lowerEnds.isEmpty();
            case MANY_TESTS, FULL_TESTS -> !testCounts.isEmpty();
            case SQUARE, WIDE ->
                root.andBelow()
                        .flatMap(scope -> Stream.concat(
                                scope.sums.stream().map(Expr.Sum::term),
                                comparisons(scope).stream()
                                        .filter(rule -> !rule.implied())
                                        .map(Rule.Comparison::left)))
                        .flatMap(Expr::parts)
                        .anyMatch(this::isProductOfSizes);
        };
    }

    private boolean isProductOfSizes(Expr part) {
        return part instanceof Expr.Binary product
                && product.operator() == Expr.Operator.TIMES
                && product.refs().filter(ref -> isSize(ref.quantity())).count() > 1;
    }
}
