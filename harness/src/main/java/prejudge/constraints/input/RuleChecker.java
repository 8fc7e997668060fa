package prejudge.constraints.input;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.carrotsearch.hppc.LongHashSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import prejudge.constraints.formula.Property;
import prejudge.constraints.model.Components;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.RowKeys;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;

/** Tests the rules on an input. */
final class RuleChecker {
    private static final int SHOWN_CHARS = 60;

    private final Model model;
    private final Parsed.LineFinder lines;
    private final Map<Scope, List<Rule>> rules;
    private final List<List<Scope>> children;

    /** For each variable, how many elements it has in the repetitions that are checked already. */
    private final int[] earlierElements;

    /** {@code first} are tested before the rules of the model. */
    RuleChecker(Model model, List<? extends Rule> first, Parsed.LineFinder lines) {
        this.model = model;
        this.lines = lines;
        rules = Stream.concat(first.stream(), model.rules().stream()).collect(groupingBy(Rule::scope));
        children = model.scopes().stream().map(model::childrenOf).toList();
        earlierElements = new int[model.variables().size()];
    }

    void check(Part root) throws Violation {
        try {
            check(root, new Cursor(model, root));
        } catch (ArithmeticException e) {
            throw new Violation("a constraint cannot be computed for it: " + e.getMessage());
        }
    }

    private void check(Part part, Cursor cursor) throws Violation {
        for (Scope child : children.get(part.scope().id)) {
            List<Part> parts = part.repetitionsOf(child);
            for (int position = 0; position < parts.size(); position++) {
                check(parts.get(position), new Cursor(parts.get(position), cursor, position));
            }
        }
        Faults faults = new Faults(cursor);
        for (Rule rule : rules.getOrDefault(part.scope(), List.of())) {
            Optional<String> fault = rule.accept(faults);
            if (fault.isPresent()) {
                throw new Violation(
                        "it breaks " + rule.line() + ": " + fault.get() + model.indexHint(rule), rule.line());
            }
        }
        part.columns().forEach((variable, column) -> earlierElements[variable.id] += column.size());
    }

    /** Finds what is wrong with one repetition. */
    private final class Faults implements Rule.Visitor<Optional<String>> {
        private final Cursor values;

        Faults(Cursor values) {
            this.values = values;
        }

        @Override
        public Optional<String> holds(Rule.Holds rule) {
            OptionalInt broken = new ConditionScan(rule, values).firstBroken();
            if (broken.isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(rule.parts()
                    .map(part -> show(part, broken.getAsInt()))
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(joining(", ")));
        }

        @Override
        public Optional<String> matches(Rule.Matches rule) {
            return first(rule.variable(), at -> !rule.pattern().matches(values.text(rule.variable(), at)));
        }

        @Override
        public Optional<String> decimals(Rule.Decimals rule) {
            Type type = rule.variable().type;
            return first(rule.variable(), at -> {
                int decimals = values.number(rule.variable(), at).scale();
                return type.padded() ? decimals != type.decimals() : decimals > type.decimals();
            });
        }

        @Override
        public Optional<String> distinct(Rule.Distinct rule) {
            int count = rule.variables().stream().mapToInt(values::length).max().orElse(0);
            if (rule.isAboutIntegers() && haveDistinctKeys(rule, count)) {
                return Optional.empty();
            }
            Set<Object> seen = new HashSet<>();
            for (int position = 0; position < count; position++) {
                for (Object item : rule.itemsAt(values, position)) {
                    if (!seen.add(item)) {
                        int at = position;
                        return Optional.of(rule.variables().stream()
                                .filter(variable -> at < values.length(variable))
                                .map(variable -> show(variable, at))
                                .collect(joining(", ", "a repeat in ", "")));
                    }
                }
            }
            return Optional.empty();
        }

        private boolean haveDistinctKeys(Rule.Distinct rule, int count) {
            LongHashSet keys = new LongHashSet(count);
            for (int position = 0; position < count; position++) {
                if (rule.hasRowAt(values, position) && !keys.add(rule.keyAt(values, position))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public Optional<String> sorted(Rule.Sorted rule) {
            Column column = values.column(rule.variable());
            long sign = rule.descending() ? -1 : 1;
            return first(rule.variable(), at -> at > 0 && sign * column.compare(at - 1, at) > 0);
        }

        @Override
        public Optional<String> allValues(Rule.AllValues rule) {
            if (!values.isPresent(rule.variable(), 0)) {
                return Optional.empty();
            }
            return rule.missing(values, values.column(rule.variable()).steps())
                    .mapToObj(value -> "no element is " + value)
                    .findFirst();
        }

        @Override
        public Optional<String> symmetric(Rule.Symmetric rule) {
            Variable grid = rule.variable();
            if (grid.isText()) {
                List<String> rows = values.column(grid).texts();
                return first(
                        grid,
                        i -> IntStream.range(0, i)
                                .anyMatch(j ->
                                        rows.get(i).charAt(j) != rows.get(j).charAt(i)));
            }
            int row = values.repetition(grid.scope);
            return first(grid, at -> {
                Column earlier = values.siblings().get(at).column(grid);
                return at < row && row < earlier.size() && earlier.number(row).compareTo(values.number(grid, at)) != 0;
            });
        }

        @Override
        public Optional<String> letterAt(Rule.LetterAt rule) {
            List<String> rows = values.column(rule.variable()).texts();
            return rule.cells(rows.size(), row -> rows.get(row).length()).stream()
                    .filter(cell -> (rows.get(cell[0]).charAt(cell[1]) == rule.letter()) != rule.equal())
                    .findFirst()
                    .map(cell -> show(rule.variable(), cell[0]));
        }

        /** Earlier rules have checked the range of each end, and the number of edges. */
        @Override
        public Optional<String> graph(Rule.Graph rule) {
            if (!values.isPresent(rule.from(), 0)) {
                return Optional.empty();
            }
            long[] from = values.column(rule.from()).steps();
            long[] to = rule.to() == null
                    ? LongStream.range(0, from.length)
                            .map(edge -> rule.first() + edge + 1)
                            .toArray()
                    : values.column(rule.to()).steps();
            Components components = new Components(from.length);
            boolean isSimple = rule.is(Property.GraphTrait.SIMPLE);
            LongHashSet seen = new LongHashSet(isSimple ? from.length : 0);
            boolean needsComponents = rule.is(Property.GraphTrait.FOREST) || rule.is(Property.GraphTrait.CONNECTED);
            for (int edge = 0; edge < Math.min(from.length, to.length); edge++) {
                boolean closesCycle = needsComponents && !components.join(from[edge], to[edge]);
                if (from[edge] == to[edge] && !rule.allowsLoops()) {
                    return Optional.of("a loop at " + show(rule.from(), edge));
                } else if (isSimple
                        && !seen.add(RowKeys.ofUndirectedEdge(from[edge], to[edge]))
                        && isRepeat(from, to, edge)) {
                    return Optional.of("a second edge between the same vertices at " + show(rule.from(), edge));
                } else if (closesCycle && rule.is(Property.GraphTrait.FOREST)) {
                    return Optional.of("an edge that closes a cycle at " + show(rule.from(), edge));
                }
            }
            if (rule.is(Property.GraphTrait.CONNECTED)
                    && rule.vertices().value(values, 0).longValue() - components.joins() > 1) {
                return Optional.of("the graph is not connected");
            }
            boolean hasCycle = rule.is(Property.GraphTrait.ACYCLIC) && Components.hasDirectedCycle(from, to);
            return hasCycle ? Optional.of("the graph has a directed cycle") : Optional.empty();
        }

        private static boolean isRepeat(long[] from, long[] to, int edge) {
            return IntStream.range(0, edge)
                    .anyMatch(earlier -> (from[earlier] == from[edge] && to[earlier] == to[edge])
                            || (from[earlier] == to[edge] && to[earlier] == from[edge]));
        }

        private Optional<String> first(Variable variable, IntPredicate isWrong) {
            for (int position = 0; position < values.length(variable); position++) {
                if (values.isPresent(variable, position) && isWrong.test(position)) {
                    return Optional.of(show(variable, position));
                }
            }
            return Optional.empty();
        }

        private String show(Expr part, int index) {
            if (part instanceof Expr.Ref ref) {
                Variable variable = ref.variable();
                int position = ref.position(values, index);
                return switch (ref.quantity().kind()) {
                    case VALUE -> show(variable, position);
                    case CHARS ->
                        variable.nameAt(position) + ".length = " + ref.value(values, index) + place(variable, position);
                    case LENGTH -> variable.name + ".length = " + values.length(variable) + place(variable, 0);
                };
            }
            if (part instanceof Expr.Sum sum) {
                return (sum.term() instanceof Expr.Indicator ? "the count is " : "the sum is ")
                        + part.value(values, index).toPlainString();
            }
            return part instanceof Expr.Count ? "the count is " + part.value(values, index) : "";
        }

        private String show(Variable variable, int position) {
            String text = values.text(variable, position);
            text = text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS) + "..." : text;
            return variable.nameAt(position) + " = " + (variable.isText() ? '"' + text + '"' : text)
                    + place(variable, position);
        }

        private String place(Variable variable, int position) {
            int line = position < values.length(variable)
                    ? lines.lineOf(variable, earlierElements[variable.id] + position)
                    : 0;
            return line == 0 ? "" : " on line " + line + " of the input";
        }
    }
}
