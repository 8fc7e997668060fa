package prejudge.constraints.parse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.constraints.formula.Claim;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.Variable;

/** Reads the dots in {@code a_1, ..., a_n}, in {@code a_1 < ... < a_n} and in {@code a_1 + ... + a_n}. They stand for a whole list. */
record Ellipses(Names names) {
    /** The index of the rule that replaces a chain. No user can write it, so it differs from the other indexes. */
    private static final String LETTER = "#";

    private static final int MAX_PAIRS = 1000;

    /** The elements of one list that stand from {@code from} to before {@code to}, with dots among them. */
    private record Run(int from, int to, Formula.Name list) {}

    /** The values, in which each run with dots is replaced by its list. */
    List<Formula> withoutDots(List<Formula> values) {
        List<Formula> rest = new ArrayList<>(values);
        for (Optional<Run> run = runIn(rest); run.isPresent(); run = runIn(rest)) {
            rest.subList(run.get().from(), run.get().to()).clear();
            rest.add(run.get().from(), run.get().list());
        }
        return rest;
    }

    /** The list, if this is the sum of all its elements. */
    Optional<Formula> termOfSum(Formula.Operation sum) {
        List<Formula> terms = new ArrayList<>();
        Formula rest = sum;
        while (rest instanceof Formula.Operation plus && plus.operator() == Operator.PLUS) {
            terms.add(0, plus.right());
            rest = plus.left();
        }
        terms.add(0, rest);
        return runIn(terms).filter(run -> run.to() - run.from() == terms.size()).map(Run::list);
    }

    /** All the comparisons of a chain. */
    List<Pair> pairs(Claim.Chain chain) {
        List<List<Formula>> groups = new ArrayList<>(chain.groups());
        groups.replaceAll(group -> group.size() == 1 ? group : withoutDots(group));
        List<Relation> relations = new ArrayList<>(chain.relations());
        List<Pair> pairs = new ArrayList<>();
        Optional<Run> run = runIn(groups.stream()
                .map(group -> group.size() == 1 ? group.get(0) : new Formula.Tuple(0, group))
                .toList());
        if (run.isPresent()) {
            pairs.add(neighbours(run.get(), relations));
            relations.subList(run.get().from(), run.get().to() - 1).clear();
            groups.subList(run.get().from(), run.get().to()).clear();
            groups.add(run.get().from(), List.of(run.get().list()));
        }
        for (int at = 0; at < relations.size(); at++) {
            for (Formula left : groups.get(at)) {
                for (Formula right : groups.get(at + 1)) {
                    pairs.add(new Pair(left, relations.get(at), right));
                }
                if (pairs.size() > MAX_PAIRS) {
                    throw names.error("this line has more than " + MAX_PAIRS + " comparisons; use arrays");
                }
            }
        }
        return pairs;
    }

    /** The comparison of each element with the next. A bound beside the run then holds for all the elements. */
    private Pair neighbours(Run run, List<Relation> relations) {
        Relation inner = relations.get(run.from());
        boolean isRegular = relations.subList(run.from(), run.to() - 1).stream().allMatch(inner::equals)
                && relations.stream().allMatch(inner.isAscending() ? Relation::isAscending : Relation::isDescending);
        int at = run.list().at();
        if (!isRegular) {
            throw names.error(at, "expected one direction in the whole chain, as in 1 <= a_1 < a_2 < ... < a_n <= 9");
        }
        Formula index = new Formula.Name(at, LETTER, List.of());
        Formula next = new Formula.Operation(at, index, Operator.PLUS, Formula.Numeral.of(at, 1));
        return new Pair(withIndex(run.list(), index), inner, withIndex(run.list(), next));
    }

    private static Formula withIndex(Formula.Name list, Formula index) {
        return new Formula.Name(
                list.at(),
                list.name(),
                Stream.concat(list.indexes().stream(), Stream.of(index)).toList());
    }

    private Optional<Run> runIn(List<Formula> values) {
        int dots = IntStream.range(0, values.size())
                .filter(at -> values.get(at) instanceof Formula.Dots)
                .findFirst()
                .orElse(-1);
        if (dots < 0) {
            return Optional.empty();
        }
        Optional<Variable> list = listAt(values, dots - 1);
        int from = dots;
        int to = dots + 1;
        while (list.isPresent() && listAt(values, from - 1).equals(list)) {
            from--;
        }
        while (list.isPresent() && listAt(values, to).equals(list)) {
            to++;
        }
        if (to == dots + 1) {
            throw names.error(
                    values.get(dots).at(),
                    "expected elements of one list on both sides of the dots, as in a_1, ..., a_n");
        }
        List<Formula> first = names.require(values.get(from)).indexes();
        List<Formula> last = names.require(values.get(to - 1)).indexes();
        requireWhole(first.get(first.size() - 1), last.get(last.size() - 1), list.orElseThrow().extent);
        Formula.Name whole =
                new Formula.Name(values.get(from).at(), list.orElseThrow().name, first.subList(0, first.size() - 1));
        return Optional.of(new Run(from, to, whole));
    }

    private Optional<Variable> listAt(List<Formula> values, int at) {
        if (at < 0 || at >= values.size()) {
            return Optional.empty();
        }
        return names.find(values.get(at))
                .filter(use -> !use.indexes().isEmpty())
                .map(Names.Use::variable)
                .filter(Variable::isList);
    }

    /** The range must have as many indexes as the list has elements. Then it does not matter where it starts. */
    void requireWhole(Formula first, Formula last, Extent extent) {
        ExprBinder binder = new ExprBinder(names, List.of(first, last));
        Optional<BigDecimal> beforeFirst = binder.bind(last).minus(extent.count());
        if (beforeFirst.isEmpty()
                || !(first instanceof Formula.Numeral start)
                || start.value().subtract(beforeFirst.get()).compareTo(BigDecimal.ONE) != 0) {
            throw names.error(
                    first.at(), "this range must be the whole list; for a part of it, write a[i] and the range of i");
        }
    }
}
