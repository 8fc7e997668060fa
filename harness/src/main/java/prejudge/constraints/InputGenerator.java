package prejudge.constraints;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;
import prejudge.literal.Literals;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;

/**
 * One attempt to make one input. In each scope it picks the sizes, then the other single values, and then the lists.
 * After each pick it narrows the ranges of the rest, so it builds a valid input directly, at any size.
 */
final class InputGenerator {
    private static final int DESCRIBED_SIZES = 4;

    private final Plan plan;
    private final Choices choices;
    private final Values values;
    private final Ranges ranges;
    private final Picker picker;
    private final StringBuilder text = new StringBuilder();
    private final Map<Variable.Quantity, String> described = new LinkedHashMap<>();

    InputGenerator(Plan plan, Choices choices) {
        this.plan = plan;
        this.choices = choices;
        values = new Values(plan.variables);
        ranges = new Ranges(values, plan.start);
        picker = new Picker(plan, ranges);
    }

    String generateLines() throws Picker.Stuck {
        generate(plan.root);
        return text.toString();
    }

    String generateArguments(Signature method) throws Picker.Stuck {
        generate(plan.root);
        return Literals.printLines(plan.root.variables.stream()
                .map(variable ->
                        argument(variable, method.parameters().get(variable.id).type()))
                .toList());
    }

    /** Such as {@code n = 200000, a path, highest values}. */
    String description() {
        Stream<String> graph = plan.root
                .andBelow()
                .flatMap(scope -> scope.rules(Rule.Graph.class).stream())
                .limit(1)
                .map(rule -> GraphGenerator.describe(choices.fill(), rule));
        return Stream.of(
                        described.values().stream().limit(DESCRIBED_SIZES),
                        graph,
                        Stream.of(choices.fill().description))
                .flatMap(part -> part)
                .collect(joining(", "));
    }

    private void generate(Scope scope) throws Picker.Stuck {
        scope.variables.forEach(variable -> values.allocate(variable, variable.isList() ? 0 : 1));
        scope.andBelow()
                .flatMap(each -> each.sums.stream().filter(sum -> each != scope || sum.list() != null))
                .forEach(ranges::reset);
        propagate(scope);
        List<Variable.Quantity> singles = scope.variables.stream()
                .map(variable -> variable.isList() ? variable.length : variable.element())
                .sorted(Comparator.comparing(quantity -> !plan.isSize(quantity)))
                .toList();
        for (Variable.Quantity quantity : singles) {
            choose(quantity, scope);
        }
        for (Variable variable : scope.variables) {
            if (variable.isList()) {
                allocate(variable);
            } else if (variable.isText()) {
                BigDecimal length = ranges.of(variable.chars).low();
                values.set(variable, 0, picker.buildText(variable, length, choices));
            }
        }
        for (Rule.Graph graph : scope.rules(Rule.Graph.class)) {
            boolean ordered = picker.usesOf(graph.from().value).stream()
                    .anyMatch(use -> use.rule().refs().stream().anyMatch(ref -> ref.variable() == graph.to()));
            new GraphGenerator(graph, values, choices).fill(ordered);
        }
        new ListGenerator(scope, plan, values, ranges, picker, choices).fill();
        for (Variable variable : scope.variables) {
            if (variable.isText()) {
                TextRepair.apply(variable, plan, values, ranges, choices);
                if (variable.isList() && values.length(variable) > 0) {
                    described.putIfAbsent(
                            variable.chars, variable.nameAt(0) + ".length = " + values.strings(variable)[0].length());
                }
            }
        }
        print(scope);
    }

    private void choose(Variable.Quantity quantity, Scope scope) throws Picker.Stuck {
        Variable variable = quantity.variable();
        boolean forced = ranges.of(quantity).isPoint();
        int place = scope.variables.indexOf(variable);
        BigDecimal value =
                picker.pick(quantity, place, scope.variables.size(), picker.usesOf(quantity), values, choices);
        if (quantity == variable.value) {
            values.set(variable, 0, value);
            picker.reserve(value.precision() + 1.0, variable.declaration);
        }
        boolean isPlainNumbers = scope.variables.stream().noneMatch(each -> each.isList() || each.isText());
        boolean isOneTest = plan.isTestCount(quantity) && value.equals(BigDecimal.ONE);
        if ((plan.isSize(quantity) || isPlainNumbers) && !forced && !isOneTest) {
            described.putIfAbsent(
                    quantity, quantity + " = " + value.stripTrailingZeros().toPlainString());
        }
        if (!forced) {
            ranges.set(quantity, Interval.of(value));
            propagate(scope);
        }
    }

    private void propagate(Scope scope) throws Picker.Stuck {
        Rule.Comparison broken = ranges.propagate(plan.general(scope));
        if (broken != null) {
            throw new Picker.Stuck(broken.line());
        }
    }

    private void allocate(Variable list) {
        BigDecimal length = ranges.of(list.length).low();
        Interval range = ranges.of(list.value).intersect(list.typeRange);
        BigDecimal largest = range.low().abs().max(range.high().abs());
        int width = list.isText() ? 1 : 1 + largest.toBigInteger().toString().length() + list.value.scale();
        picker.reserve(length.doubleValue() * width, list.declaration);
        values.allocate(list, length.intValue());
    }

    private void print(Scope scope) throws Picker.Stuck {
        for (Scope.Item item : scope.layout) {
            if (item instanceof Scope.Line line) {
                print(line, 0);
            } else if (item instanceof Scope.Table table) {
                for (int row = 0, rows = table.count().value(values, 0).intValue(); row < rows; row++) {
                    for (Scope.Line line : table.lines()) {
                        print(line, row);
                    }
                }
            } else {
                repeat(((Scope.Block) item).scope());
            }
        }
    }

    private void print(Scope.Line line, int row) {
        String separator = "";
        for (Scope.Field field : line.fields()) {
            int end = field.length() == null ? row + 1 : values.length(field.variable());
            for (int i = row; i < end; i++) {
                text.append(separator).append(values.text(field.variable(), i));
                separator = " ";
            }
        }
        text.append('\n');
    }

    private void repeat(Scope block) throws Picker.Stuck {
        long count = block.count.value(values, 0).longValue();
        SourceLine line = block.andBelow()
                .flatMap(scope -> scope.variables.stream())
                .findFirst()
                .orElseThrow()
                .declaration;
        picker.requireRoom(2.0 * count, line);
        Interval[] before = ranges.save();
        Map<Expr.Sum, Interval> sums = new LinkedHashMap<>();
        block.sumsOverRepetitions().forEach(sum -> sums.put(sum, ranges.range(sum.term())));
        long bytesBefore = picker.bytes();
        for (long i = 0; i < count; i++) {
            long left = count - i - 1;
            sums.forEach((sum, term) -> ranges.startTerm(sum, left, term));
            generate(block);
            sums.keySet().forEach(sum -> values.addTerm(sum, 0));
            ranges.restore(before);
            if (i == 0 && sums.isEmpty()) {
                picker.requireRoom((double) (picker.bytes() - bytesBefore) * left, line);
            }
        }
        sums.keySet().forEach(ranges::finish);
    }

    /** A value that {@link Literals} prints as this type. An int is printed like a long. */
    private Object argument(Variable variable, ValueType type) {
        Stream<String> texts = IntStream.range(0, values.length(variable)).mapToObj(i -> values.text(variable, i));
        return switch (type) {
            case INT, LONG -> Long.valueOf(values.text(variable, 0));
            case DOUBLE -> Double.valueOf(values.text(variable, 0));
            case CHAR -> values.text(variable, 0).charAt(0);
            case STRING -> values.text(variable, 0);
            case INT_ARRAY, LONG_ARRAY -> texts.mapToLong(Long::parseLong).toArray();
            case DOUBLE_ARRAY -> texts.mapToDouble(Double::parseDouble).toArray();
            case STRING_ARRAY -> values.strings(variable);
        };
    }
}
