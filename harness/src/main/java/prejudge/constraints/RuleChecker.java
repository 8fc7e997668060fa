package prejudge.constraints;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Tests the rules of one scope on values that have been read. */
final class RuleChecker {
    private static final int SHOWN_CHARS = 60;

    private final Values values;
    private final LineFinder lines;

    /** Gives the line of the input that an element is on, or 0 if that is not known. */
    interface LineFinder {
        int lineOf(Variable variable, int index);
    }

    /** The input is not valid. */
    static final class Violation extends Exception {
        private static final long serialVersionUID = 1;

        Violation(String message) {
            super(message, null, false, false);
        }
    }

    RuleChecker(Values values, LineFinder lines) {
        this.values = values;
        this.lines = lines;
    }

    void check(Scope scope) throws Violation {
        for (Expr.Sum sum : scope.sums) {
            if (sum.list() != null) {
                values.resetTotal(sum);
                IntStream.range(0, sum.terms(values)).forEach(index -> values.addTerm(sum, index));
            }
        }
        for (Rule rule : scope.rules) {
            String problem = problemWith(rule);
            if (problem != null) {
                throw new Violation("it breaks " + rule.line() + ": " + problem);
            }
        }
    }

    /** Returns null if the rule holds. */
    private @Nullable String problemWith(Rule rule) {
        if (rule instanceof Rule.Comparison comparison) {
            return comparison.implied() ? null : compare(comparison);
        } else if (rule instanceof Rule.Matches matches) {
            return first(matches.variable(), 0, i -> !matches.pattern().matches(values.strings(matches.variable())[i]));
        } else if (rule instanceof Rule.OneOf set) {
            Variable list = set.variable();
            return first(list, 0, i -> Collections.binarySearch(set.values(), values.get(list.value, i)) < 0);
        } else if (rule instanceof Rule.Sorted sorted) {
            long sign = sorted.descending() ? -1 : 1;
            return first(sorted.variable(), 1, i -> sign * values.compare(sorted.variable(), i - 1, i) > 0);
        } else if (rule instanceof Rule.Symmetric symmetric) {
            Variable grid = symmetric.variable();
            String[] rows = values.strings(grid);
            return first(grid, 0, i -> IntStream.range(0, i).anyMatch(j -> rows[i].charAt(j) != rows[j].charAt(i)));
        } else if (rule instanceof Rule.LetterAt letter) {
            String[] rows = values.strings(letter.variable());
            return letter.cells(rows.length, row -> rows[row].length()).stream()
                    .filter(cell -> (rows[cell[0]].charAt(cell[1]) == letter.letter()) != letter.equal())
                    .findFirst()
                    .map(cell -> show(letter.variable(), cell[0]))
                    .orElse(null);
        }
        return rule instanceof Rule.Distinct distinct ? distinct(distinct) : graph((Rule.Graph) rule);
    }

    private @Nullable String first(Variable variable, int from, IntPredicate isWrong) {
        for (int i = from; i < values.length(variable); i++) {
            if (isWrong.test(i)) {
                return show(variable, i);
            }
        }
        return null;
    }

    private @Nullable String compare(Rule.Comparison rule) {
        int from = 0;
        int to = Integer.MAX_VALUE;
        for (Expr.Ref ref : rule.refs()) {
            if (ref.indexed()) {
                from = Math.max(from, -ref.offset());
                to = Math.min(to, values.length(ref.variable()) - ref.offset());
            } else if (ref.quantity().isPerElement() && ref.offset() >= values.length(ref.variable())) {
                return null;
            }
        }
        for (int i = from; i < (to == Integer.MAX_VALUE ? 1 : to); i++) {
            if (!rule.holds(values, i)) {
                int index = i;
                return rule.parts()
                        .map(part -> show(part, index))
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(joining(", "));
            }
        }
        return null;
    }

    /** The items that a rule finds in one element, or in one element of each of its variables. */
    static List<Object> itemsOf(Rule.Distinct rule, Values values, int index) {
        List<Variable> variables = rule.variables().stream()
                .filter(variable -> index < values.length(variable))
                .toList();
        return switch (rule.items()) {
            case ELEMENTS ->
                List.of(
                        variables.size() == 1
                                ? values.element(variables.get(0), index)
                                : variables.stream()
                                        .map(variable -> values.text(variable, index))
                                        .collect(joining("\n")));
            case WORDS ->
                variables.stream()
                        .flatMap(variable -> Stream.<Object>of(
                                (Object[]) values.text(variable, index).split(" ")))
                        .filter(word -> !word.equals(""))
                        .toList();
            case LETTERS ->
                values.text(variables.get(0), index)
                        .chars()
                        .<Object>mapToObj(letter -> (long) index << Character.SIZE | letter)
                        .toList();
        };
    }

    private @Nullable String distinct(Rule.Distinct rule) {
        Set<Object> seen = new HashSet<>();
        int count = rule.variables().stream().mapToInt(values::length).max().orElse(0);
        Variable first = rule.variables().get(0);
        // The usual rule needs no list of items for each element, which would be slow.
        boolean isOneList =
                rule.items() == Rule.Distinct.Items.ELEMENTS && rule.variables().size() == 1;
        for (int i = 0; i < count; i++) {
            int index = i;
            boolean isNew = isOneList
                    ? seen.add(values.element(first, i))
                    : itemsOf(rule, values, i).stream().allMatch(seen::add);
            if (!isNew) {
                return rule.variables().stream()
                        .filter(variable -> index < values.length(variable))
                        .map(variable -> show(variable, index))
                        .collect(joining(", ", "a repeat in ", ""));
            }
        }
        return null;
    }

    /** Earlier rules have checked the range of each end, and the number of edges. */
    private @Nullable String graph(Rule.Graph rule) {
        Variable to = rule.to();
        int edges = values.length(rule.from());
        Map<Long, Integer> numbers = new HashMap<>();
        int[][] ends = new int[edges][];
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < edges; i++) {
            long first = values.get(rule.from().value, i).longValue();
            long second =
                    to == null ? rule.first() + i + 1 : values.get(to.value, i).longValue();
            int a = numbers.computeIfAbsent(first, vertex -> numbers.size());
            int b = numbers.computeIfAbsent(second, vertex -> numbers.size());
            ends[i] = new int[] {a, b};
            if (rule.simple() && (a == b || !seen.add((long) Math.min(a, b) * Integer.MAX_VALUE + Math.max(a, b)))) {
                return (a == b ? "a loop at " : "a second edge between the same vertices at ") + show(rule.from(), i);
            }
        }
        if (rule.connected() && rule.vertices().value(values, 0).longValue() - unions(ends, numbers.size()) > 1) {
            return "the graph is not connected";
        }
        return rule.acyclic() && hasDirectedCycle(ends, numbers.size()) ? "the graph has a directed cycle" : null;
    }

    /** How many of the edges join two parts that were not connected yet. */
    private static int unions(int[][] edges, int vertices) {
        int[] parent = IntStream.range(0, vertices).toArray();
        int unions = 0;
        for (int[] edge : edges) {
            int from = rootOf(edge[0], parent);
            int to = rootOf(edge[1], parent);
            unions += from == to ? 0 : 1;
            parent[from] = to;
        }
        return unions;
    }

    private static int rootOf(int vertex, int[] parent) {
        int at = vertex;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Removes vertices with no incoming edge. Any that remain are on a cycle or after one. */
    private static boolean hasDirectedCycle(int[][] edges, int vertices) {
        int[] incoming = new int[vertices];
        Map<Integer, List<int[]>> outgoing = Stream.of(edges).collect(Collectors.groupingBy(edge -> edge[0]));
        Stream.of(edges).forEach(edge -> incoming[edge[1]]++);
        Deque<Integer> free = IntStream.range(0, vertices)
                .filter(vertex -> incoming[vertex] == 0)
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        int removed = 0;
        for (; !free.isEmpty(); removed++) {
            for (int[] edge : outgoing.getOrDefault(free.pop(), List.of())) {
                if (--incoming[edge[1]] == 0) {
                    free.push(edge[1]);
                }
            }
        }
        return removed < vertices;
    }

    private String show(Expr part, int index) {
        if (part instanceof Expr.Ref ref) {
            int position = ref.position(index);
            if (ref.quantity().kind() == Variable.Quantity.Kind.VALUE) {
                return show(ref.variable(), position);
            }
            String name = ref.quantity().isPerElement() ? ref.variable().nameAt(position) : ref.variable().name;
            return name + ".length = " + ref.value(values, index) + place(ref.variable(), position);
        }
        if (part instanceof Expr.Sum) {
            return "the sum is " + part.value(values, index).toPlainString();
        }
        return part instanceof Expr.Count ? "the count is " + part.value(values, index) : "";
    }

    private String show(Variable variable, int index) {
        String text = values.text(variable, index);
        text = text.length() > SHOWN_CHARS ? text.substring(0, SHOWN_CHARS) + "..." : text;
        return variable.nameAt(index) + " = " + (variable.isText() ? '"' + text + '"' : text) + place(variable, index);
    }

    private String place(Variable variable, int index) {
        int line = lines.lineOf(variable, index);
        return line == 0 ? "" : " on line " + line + " of the input";
    }
}
