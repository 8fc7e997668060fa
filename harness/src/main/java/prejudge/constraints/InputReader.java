package prejudge.constraints;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;
import prejudge.literal.LiteralException;
import prejudge.literal.Signature;

/** Reads one input into {@link Values}, and has each scope checked as soon as it is complete. */
final class InputReader {
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private final String text;
    private final Values values;
    private final RuleChecker checker;
    private final int[] firstLine;
    private final int[] linesPerElement;
    private int at;
    private int line = 1;

    InputReader(String text, int variables) {
        this.text = text;
        values = new Values(variables);
        firstLine = new int[variables];
        linesPerElement = new int[variables];
        checker = new RuleChecker(
                values, (variable, index) -> firstLine[variable.id] + index * linesPerElement[variable.id]);
    }

    void checkArguments(Scope root, Signature method) throws RuleChecker.Violation {
        List<Object> arguments;
        try {
            arguments = method.parseArguments(text);
        } catch (LiteralException e) {
            throw new RuleChecker.Violation("at " + e.placeIn(text) + " of the input: " + e.getMessage());
        }
        for (Variable variable : root.variables) {
            Object argument = arguments.get(variable.id);
            values.allocate(variable, variable.isList() ? Array.getLength(argument) : 1);
            for (int i = 0; i < values.length(variable); i++) {
                Object element = variable.isList() ? Array.get(argument, i) : argument;
                if (element instanceof Double real && !Double.isFinite(real)) {
                    throw new RuleChecker.Violation(variable.nameAt(i) + " is " + real);
                }
                String printed = String.valueOf(element);
                values.set(variable, i, variable.isText() ? printed : new BigDecimal(printed));
            }
        }
        checker.check(root);
    }

    void checkLines(Scope root) throws RuleChecker.Violation {
        read(root);
        for (; at < text.length(); at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
            if (!Character.isWhitespace(text.charAt(at))) {
                throw mismatch("the layout in 'input' has ended, but there is more text");
            }
        }
    }

    private void read(Scope scope) throws RuleChecker.Violation {
        for (Scope.Item item : scope.layout) {
            if (item instanceof Scope.Line each) {
                readLine(each, 0);
            } else if (item instanceof Scope.Table table) {
                int rows = count(table.count());
                table.lines()
                        .forEach(each -> each.fields().forEach(field -> {
                            values.allocate(field.variable(), rows);
                            linesPerElement[field.variable().id] = table.lines().size();
                        }));
                for (int row = 0; row < rows; row++) {
                    for (Scope.Line each : table.lines()) {
                        readLine(each, row);
                    }
                }
            } else {
                readBlock(((Scope.Block) item).scope());
            }
        }
        checker.check(scope);
    }

    private void readBlock(Scope block) throws RuleChecker.Violation {
        List<Expr.Sum> sums = block.sumsOverRepetitions();
        sums.forEach(values::resetTotal);
        for (int left = count(block.count); left > 0; left--) {
            read(block);
            sums.forEach(sum -> values.addTerm(sum, 0));
        }
    }

    /** {@code row} is 0 outside a table. The columns of a table are allocated before its first row. */
    private void readLine(Scope.Line layout, int row) throws RuleChecker.Violation {
        for (Scope.Field field : layout.fields()) {
            Variable variable = field.variable();
            int count = field.length() == null ? 1 : count(field.length());
            if (variable.shape != Variable.Shape.COLUMN) {
                values.allocate(variable, count);
            }
            firstLine[variable.id] = row == 0 ? line : firstLine[variable.id];
            boolean wholeLine = variable.isText() && layout.fields().size() == 1 && field.length() == null;
            for (int i = row; i < row + count; i++) {
                values.set(variable, i, wholeLine ? lineAsText(variable) : token(variable, i));
            }
        }
        if (!restOfLine().isBlank()) {
            throw mismatch("expected the end of the line after "
                    + layout.fields().get(layout.fields().size() - 1).variable().name);
        }
        at = Math.min(text.length(), at + 1);
        line++;
    }

    private int count(Expr expression) throws RuleChecker.Violation {
        BigDecimal count = expression.value(values, 0);
        if (count.signum() < 0 || count.compareTo(BigDecimal.valueOf(text.length() - at + 1L)) > 0) {
            throw mismatch("the layout asks for " + count.toPlainString()
                    + " items here, but the input does not have that many");
        }
        return count.intValue();
    }

    private String lineAsText(Variable variable) throws RuleChecker.Violation {
        if (at == text.length()) {
            throw mismatch("expected " + variable.name + ", but the input ends");
        }
        return restOfLine();
    }

    private String restOfLine() {
        int start = at;
        at = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
        return text.substring(start, at);
    }

    private Object token(Variable variable, int index) throws RuleChecker.Violation {
        while (at < text.length() && text.charAt(at) <= ' ' && text.charAt(at) != '\n') {
            at++;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ') {
            at++;
        }
        if (start == at) {
            throw mismatch("expected " + variable.nameAt(index) + ", but the "
                    + (at == text.length() ? "input" : "line") + " ends");
        }
        if (variable.isText()) {
            return text.substring(start, at);
        }
        try {
            if (variable.type == Variable.Type.INTEGER) {
                return BigDecimal.valueOf(Long.parseLong(text, start, at, 10));
            }
            String token = text.substring(start, at);
            return new BigDecimal(REAL.matcher(token).matches() ? token : "");
        } catch (NumberFormatException e) {
            throw mismatch("expected " + (variable.type == Variable.Type.INTEGER ? "a 64-bit integer" : "a number")
                    + " for " + variable.nameAt(index) + ", but found "
                    + text.substring(start, Math.min(at, start + 30)));
        }
    }

    private RuleChecker.Violation mismatch(String message) {
        return new RuleChecker.Violation("line " + line + " of the input: " + message);
    }
}
