package prejudge.constraints.input;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.ParameterNames;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;
import prejudge.literal.LiteralException;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;

/** Parses and prints the input of a method-style problem. {@link ParameterNames} says which variables hold a parameter. */
final class Arguments {
    private final Model model;
    private final Map<String, Variable> variables;
    private final Map<Variable, Column> columns = new HashMap<>();
    private final Map<Scope, List<Part>> repetitions = new HashMap<>();

    private Arguments(Model model) {
        this.model = model;
        variables =
                model.variables().stream().collect(Collectors.toMap(variable -> variable.name, variable -> variable));
    }

    static Input parse(Model model, Signature method, String text) throws Violation {
        List<Object> values;
        try {
            values = method.parseArguments(text);
        } catch (LiteralException e) {
            throw new Violation("at " + e.placeIn(text) + " of the input: " + e.getMessage());
        }
        Arguments arguments = new Arguments(model);
        for (int at = 0; at < values.size(); at++) {
            arguments.read(method.parameters().get(at), values.get(at));
        }
        return new Input(model, new Part(model.root(), arguments.columns, arguments.repetitions));
    }

    private Variable named(String name) {
        return requireNonNull(variables.get(name));
    }

    private List<Variable> columnsOf(ParameterNames names) {
        return model.variables().stream()
                .filter(each -> each.shape == Variable.Shape.COLUMN
                        && each.name.matches(Pattern.quote(names.parameter()) + "_\\d"))
                .toList();
    }

    private void put(String name, Object value) throws Violation {
        columns.put(named(name), columnOf(named(name), value));
    }

    private void read(Signature.Parameter parameter, Object value) throws Violation {
        ParameterNames names = new ParameterNames(parameter.name());
        if (parameter.type().kind() == ValueType.Kind.TREE_NODE) {
            put(
                    parameter.name(),
                    Stream.of((Object[]) value).filter(Objects::nonNull).toArray());
            put(names.children(), TreeShapes.childrenIn((Object[]) value));
        } else if (variables.containsKey(names.rows())) {
            readRows(names, (Object[]) value);
        } else {
            put(parameter.name(), value);
        }
    }

    private void readRows(ParameterNames names, Object[] rows) throws Violation {
        put(names.rows(), rows.length);
        List<Variable> own = columnsOf(names);
        boolean hasWidth = variables.containsKey(names.width());
        int width = own.isEmpty() && rows.length > 0 ? Array.getLength(rows[0]) : own.size();
        if ((hasWidth || !own.isEmpty()) && Stream.of(rows).anyMatch(row -> Array.getLength(row) != width)) {
            throw new Violation("not every row of " + names.parameter() + " has " + width + " elements");
        }
        if (hasWidth) {
            put(names.width(), width);
        }
        for (Variable column : own) {
            int at = own.indexOf(column);
            put(column.name, Stream.of(rows).map(row -> Array.get(row, at)).toArray());
        }
        if (own.isEmpty()) {
            Variable row = named(names.parameter());
            List<Part> parts = new ArrayList<>();
            for (Object values : rows) {
                parts.add(new Part(row.scope, Map.of(row, columnOf(row, values)), Map.of()));
            }
            repetitions.put(row.scope, parts);
        }
    }

    private static Column columnOf(Variable variable, Object argument) throws Violation {
        int size = variable.isList() ? Array.getLength(argument) : 1;
        Column.Builder column = new Column.Builder(variable.type, size);
        for (int position = 0; position < size; position++) {
            Object element = variable.isList() ? Array.get(argument, position) : argument;
            if (element instanceof Double real) {
                if (!Double.isFinite(real)) {
                    throw new Violation(variable.nameAt(position) + " is " + real);
                }
                column.add(new BigDecimal(
                        BigDecimal.valueOf(real).stripTrailingZeros().toPlainString()));
            } else if (element instanceof Number integer) {
                column.addSteps(integer.longValue());
            } else if (element instanceof Boolean truth) {
                column.addSteps(truth ? 1 : 0);
            } else {
                column.add(element instanceof char[] row ? new String(row) : String.valueOf(element));
            }
        }
        return column.build();
    }

    static String print(Input input, Signature method) {
        Arguments arguments = new Arguments(input.model());
        return method.notation()
                .printLines(method.parameters().stream()
                        .map(parameter -> arguments.valueOf(parameter, input.root()))
                        .toList());
    }

    /** A value that is printed as the parameter's type. */
    private Object valueOf(Signature.Parameter parameter, Part root) {
        ParameterNames names = new ParameterNames(parameter.name());
        ValueType type = parameter.type();
        if (type.kind() == ValueType.Kind.TREE_NODE) {
            return TreeShapes.inLevelOrder(
                    root.column(named(parameter.name())).steps(),
                    root.column(named(names.children())).steps());
        } else if (!variables.containsKey(names.rows())) {
            return valueOf(root.column(named(parameter.name())), type);
        }
        ValueType rowType = requireNonNull(type.element());
        List<Column> own = columnsOf(names).stream().map(root::column).toList();
        if (own.isEmpty()) {
            Variable row = named(parameter.name());
            return root.partsOf(row.scope)
                    .map(part -> valueOf(part.column(row), rowType))
                    .toArray();
        }
        return IntStream.range(0, own.get(0).size())
                .mapToObj(at -> own.stream()
                        .map(column -> element(column, at, type.innermost()))
                        .toArray())
                .toArray();
    }

    private static Object valueOf(Column column, ValueType type) {
        ValueType element = type.element();
        if (element == null) {
            return element(column, 0, type);
        }
        return switch (element.kind()) {
            case INT, LONG -> column.steps();
            case STRING -> column.texts().toArray(String[]::new);
            default ->
                IntStream.range(0, column.size())
                        .mapToObj(at -> element(column, at, element))
                        .toArray();
        };
    }

    /** An int is printed like a long. The only list that is one element is a row of characters. */
    private static Object element(Column column, int at, ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> column.steps(at);
            case DOUBLE -> column.number(at).doubleValue();
            case BOOLEAN -> column.steps(at) != 0;
            case CHAR -> column.text(at).charAt(0);
            case STRING -> column.text(at);
            default -> column.text(at).toCharArray();
        };
    }
}
