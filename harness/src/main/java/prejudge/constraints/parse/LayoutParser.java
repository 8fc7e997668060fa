package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.Variable;
import prejudge.literal.Signature;

/** Declares the variables: from the lines of {@code input}, or from the parameters of a method. */
public final class LayoutParser {
    private static final Pattern REPEAT = Pattern.compile("(?i)repeat\\b");
    private static final int MAX_DEPTH = 10;

    public final Scope root = new Scope(null, Expr.ONE);
    public final Map<String, Variable> variables = new LinkedHashMap<>();

    /** {@code line} is the place for errors about a parameter. */
    public void declare(Signature method, SourceLine line) {
        for (Signature.Parameter parameter : method.parameters()) {
            Class<?> type = parameter.type().javaClass();
            Variable.Shape shape = type.isArray() ? Variable.Shape.ARRAY : Variable.Shape.SINGLE;
            Variable variable = declare(parameter.name(), root, line, shape);
            variable.type = switch (parameter.type()) {
                case INT, LONG, INT_ARRAY, LONG_ARRAY -> Variable.Type.INTEGER;
                case DOUBLE, DOUBLE_ARRAY -> Variable.Type.REAL;
                case CHAR -> Variable.Type.CHAR;
                case STRING, STRING_ARRAY -> Variable.Type.STRING;
            };
            if (type == int.class || type == int[].class) {
                variable.typeRange = Interval.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
            }
        }
    }

    /** {@code isText} tells which names are strings. */
    public void parse(List<SourceLine> lines, Predicate<String> isText) {
        parse(lines.stream().filter(line -> !line.isBlankOrComment()).toList(), root, isText, 0);
    }

    private void parse(List<SourceLine> lines, Scope scope, Predicate<String> isText, int depth) {
        for (int first = 0, end; first < lines.size(); first = end) {
            SourceLine line = lines.get(first);
            end = first + 1;
            while (end < lines.size() && indentOf(lines.get(end)) > indentOf(line)) {
                end++;
            }
            List<SourceLine> body = lines.subList(first + 1, end);
            ExprParser in = new ExprParser(line, variables);
            if (in.take(REPEAT).isEmpty()) {
                if (!body.isEmpty()) {
                    throw body.get(0).error("this line is indented, but the line above it is not 'repeat COUNT:'");
                }
                scope.layout.add(parseLine(line, scope, Variable.Shape.SINGLE, isText));
                continue;
            }
            Expr count = size(in, scope);
            in.require("(times)?\\s*:?\\s*$", "':' at the end of the line");
            if (body.isEmpty() || depth == MAX_DEPTH) {
                throw line.error(
                        body.isEmpty() ? "expected indented lines after this repeat" : "repeats are nested too deeply");
            }
            if (body.stream()
                    .anyMatch(each -> each.text().contains("[")
                            || REPEAT.matcher(each.text().strip()).lookingAt())) {
                Scope child = new Scope(scope, count);
                scope.rules.add(Rule.Comparison.implied(line, Expr.of(0), Rule.Relation.AT_MOST, count));
                scope.layout.add(new Scope.Block(child));
                parse(body, child, isText, depth + 1);
            } else {
                List<Scope.Line> row = body.stream()
                        .map(each -> parseLine(each, scope, Variable.Shape.COLUMN, isText))
                        .toList();
                row.forEach(each -> each.fields().forEach(field -> setLength(field.variable(), count)));
                scope.layout.add(new Scope.Table(count, row));
            }
        }
    }

    /** {@code shape} is for the variables that are not arrays. */
    private Scope.Line parseLine(SourceLine line, Scope scope, Variable.Shape shape, Predicate<String> isText) {
        ExprParser in = new ExprParser(line, variables);
        List<Scope.Field> fields = new ArrayList<>();
        while (!in.take("$|#.*")) {
            int start = in.position();
            String name = in.take(ExprParser.NAME)
                    .orElseThrow(() -> in.expected("a name such as n, or an array such as a[n]"))
                    .group();
            if (variables.containsKey(name)) {
                throw line.error(start, "the name " + name + " is already used; give each value its own name");
            }
            Expr length = in.take("\\[") ? size(in, scope) : null;
            if (length != null) {
                in.require("]", "']'");
                if (line.text().startsWith("[", in.position())) {
                    throw line.error(
                            in.position(), "an array has one length; for a matrix, put 'a[m]' below 'repeat n:'");
                }
            }
            Variable variable = declare(name, scope, line, length != null ? Variable.Shape.ARRAY : shape);
            variable.type = isText.test(name) ? Variable.Type.STRING : Variable.Type.INTEGER;
            if (length != null) {
                setLength(variable, length);
            }
            fields.add(new Scope.Field(variable, length));
        }
        return new Scope.Line(fields);
    }

    private static void setLength(Variable list, Expr length) {
        list.scope.rules.add(
                Rule.Comparison.implied(list.declaration, Expr.of(list.length), Rule.Relation.EQUAL, length));
    }

    private static Expr size(ExprParser in, Scope scope) {
        int start = in.position();
        Expr size = in.expression();
        if (!size.parts().allMatch(part -> isAllowedInCount(part, scope))) {
            throw in.line.error(
                    start,
                    "a count can use only numbers, and single values that are read before it and not in another repeat");
        }
        return size;
    }

    private static boolean isAllowedInCount(Expr part, Scope scope) {
        if (part instanceof Expr.Ref ref) {
            return !ref.quantity().isPerElement() && scope.isWithin(ref.variable().scope);
        }
        return part instanceof Expr.Constant || part instanceof Expr.Binary;
    }

    private Variable declare(String name, Scope scope, SourceLine line, Variable.Shape shape) {
        Variable variable = new Variable(name, scope, line, shape, Variable.Type.INTEGER, variables.size());
        variables.put(name, variable);
        scope.variables.add(variable);
        return variable;
    }

    private static int indentOf(SourceLine line) {
        return line.text().length() - line.text().stripLeading().length();
    }
}
