package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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
            Class<?> element = type.isArray() ? type.getComponentType() : type;
            Variable variable = declare(
                    parameter.name(), root, line, type.isArray() ? Variable.Shape.ARRAY : Variable.Shape.SINGLE);
            variable.type = element == String.class
                    ? Variable.Type.STRING
                    : element == char.class
                            ? Variable.Type.CHAR
                            : element == double.class ? Variable.Type.REAL : Variable.Type.INTEGER;
            variable.typeRange =
                    element == int.class ? Interval.of(Integer.MIN_VALUE, Integer.MAX_VALUE) : Interval.LONG;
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
                scope.layout.add(parseLine(line, scope, null, isText));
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
                scope.rules.add(new Rule.Comparison(line, Expr.of(0), Rule.Relation.AT_MOST, count, true));
                scope.layout.add(new Scope.Block(child));
                parse(body, child, isText, depth + 1);
            } else {
                scope.layout.add(new Scope.Table(
                        count,
                        body.stream()
                                .map(each -> parseLine(each, scope, count, isText))
                                .toList()));
            }
        }
    }

    /** {@code rows} is the count of the table that the line is in, if any. */
    private Scope.Line parseLine(SourceLine line, Scope scope, @Nullable Expr rows, Predicate<String> isText) {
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
            Variable variable = declare(
                    name,
                    scope,
                    line,
                    length != null
                            ? Variable.Shape.ARRAY
                            : rows != null ? Variable.Shape.COLUMN : Variable.Shape.SINGLE);
            variable.type = isText.test(name) ? Variable.Type.STRING : Variable.Type.INTEGER;
            Expr count = length != null ? length : rows;
            if (count != null) {
                scope.rules.add(new Rule.Comparison(line, Expr.of(variable.length), Rule.Relation.EQUAL, count, true));
            }
            fields.add(new Scope.Field(variable, length));
        }
        return new Scope.Line(fields);
    }

    private static Expr size(ExprParser in, Scope scope) {
        int start = in.position();
        Expr size = in.expression();
        if (size.parts()
                        .anyMatch(part ->
                                part instanceof Expr.Index || part instanceof Expr.Sum || part instanceof Expr.Count)
                || size.refs()
                        .anyMatch(ref -> ref.quantity().isPerElement() || !scope.isWithin(ref.variable().scope))) {
            throw in.line.error(
                    start,
                    "a count can use only numbers, and single values that are read before it and not in another repeat");
        }
        return size;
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
