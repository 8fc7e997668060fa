package prejudge.constraints.parse;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.Variable;
import prejudge.io.DidYouMean;
import prejudge.io.UserInputException;

/** Reads the tokens and the arithmetic of one line. */
final class ExprParser {
    private static final int MAX_DEPTH = 50;
    private static final double MAX_CONSTANT = 1e20;
    private static final String SUPERSCRIPTS = "\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079";
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h$]*");
    static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern GROUPED_NUMBER =
            Pattern.compile("\\d{1,3}(,\\d{3}|[ \u00a0\u2009\u202f]\\d{3}|\\\\,\\d{3})+(?!\\d)(\\.\\d+)?");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?([eE][+-]?\\d{1,2}(?!\\d))?");
    private static final Pattern SUPERSCRIPT = Pattern.compile("[" + SUPERSCRIPTS + "]{1,3}");
    private static final Pattern MINUS = Pattern.compile("[-\u2212\u2013]");
    private static final Pattern TIMES = Pattern.compile("[*\u00d7\u00b7\u22c5\u2217]|\\\\(cdot|times)");
    private static final Pattern INDEX =
            Pattern.compile("\\[\\s*(?:([A-Za-z])\\s*([-+]\\s*\\d{1,6})?|(\\d{1,9}))\\s*]");
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"|'(\\\\?.)'");

    final SourceLine line;
    private final Map<String, Variable> variables;
    private int at;
    private int depth;
    private @Nullable String indexName;

    /** Inside braces a comma separates values, so {@code 100,200} is two numbers. */
    boolean inSet;

    /** An index in brackets: {@code i + offset}, or a plain number, whose {@code name} is empty. */
    record Subscript(String name, int offset) {
        boolean indexed() {
            return !name.isEmpty();
        }

        /** Whether it stands for each element: it is {@code i}, with no offset. */
        boolean isEach() {
            return indexed() && offset == 0;
        }
    }

    /** A variable with the indexes that follow it. */
    record Use(Variable variable, List<Subscript> subscripts) {}

    ExprParser(SourceLine line, Map<String, Variable> variables) {
        this.line = line;
        this.variables = variables;
    }

    int position() {
        Matcher blanks = BLANKS.matcher(line.text()).region(at, line.text().length());
        return blanks.lookingAt() ? blanks.end() : at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** Moves past the pattern if it comes next. */
    Optional<MatchResult> take(Pattern pattern) {
        Matcher match =
                pattern.matcher(line.text()).region(position(), line.text().length());
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        at = match.end();
        return Optional.of(match.toMatchResult());
    }

    boolean take(String regex) {
        return take(Pattern.compile(regex)).isPresent();
    }

    void require(String regex, String what) {
        if (!take(regex)) {
            throw expected(what);
        }
    }

    UserInputException expected(String what) {
        String rest = line.text().substring(position()).strip();
        return line.error(
                position(),
                "expected " + what + ", but "
                        + (rest.isEmpty() ? "the line ends" : "found '" + rest.split("\\s")[0] + "'"));
    }

    /** A string in double quotes or a character in single quotes, if one comes next. */
    Optional<String> quoted() {
        return take(QUOTED)
                .map(match -> requireNonNullElse(match.group(1), match.group(2)).replaceAll("\\\\(.)", "$1"));
    }

    char letter() {
        return quoted().filter(text -> text.length() == 1)
                .orElseThrow(() -> expected("one character in quotes"))
                .charAt(0);
    }

    Expr expression() {
        if (++depth > MAX_DEPTH) {
            throw line.error(position(), "the expression is nested too deeply");
        }
        Expr sum = product();
        while (true) {
            if (take("\\+")) {
                sum = combine(sum, Expr.Operator.PLUS, product());
            } else if (take(MINUS).isPresent()) {
                sum = combine(sum, Expr.Operator.MINUS, product());
            } else {
                depth--;
                return sum;
            }
        }
    }

    private Expr product() {
        Expr product = signed();
        while (true) {
            if (take(TIMES).isPresent() || isImplicitProduct()) {
                product = combine(product, Expr.Operator.TIMES, signed());
            } else if (take("/")) {
                product = combine(product, Expr.Operator.DIVIDE, signed());
            } else if (take("%")) {
                product = combine(product, Expr.Operator.MODULO, signed());
            } else {
                return product;
            }
        }
    }

    /** As in {@code 2n} or {@code n(n-1)}, with no blank between the factors. */
    private boolean isImplicitProduct() {
        String text = line.text();
        return at < text.length()
                && (text.charAt(at) == '('
                        || (Character.isDigit(text.charAt(at - 1)) && Character.isLetter(text.charAt(at))));
    }

    private Expr signed() {
        boolean negative = take(MINUS).isPresent();
        Expr power = atom();
        Optional<MatchResult> raised = take(SUPERSCRIPT);
        if (raised.isPresent()) {
            int exponent = raised.get().group().chars().reduce(0, (value, c) -> 10 * value + SUPERSCRIPTS.indexOf(c));
            power = combine(power, Expr.Operator.POWER, Expr.of(exponent));
        } else if (take("\\^")) {
            Expr exponent = take(MINUS).isPresent() ? combine(Expr.of(0), Expr.Operator.MINUS, atom()) : atom();
            power = combine(power, Expr.Operator.POWER, exponent);
        }
        return negative ? combine(Expr.of(0), Expr.Operator.MINUS, power) : power;
    }

    private Expr combine(Expr left, Expr.Operator operator, Expr right) {
        try {
            Expr result = Expr.of(left, operator, right);
            if (result instanceof Expr.Constant constant
                    && constant.value().abs().doubleValue() > MAX_CONSTANT) {
                throw line.error(
                        at - 1,
                        "this number is too large, because a value has 64 bits; describe a longer one as a string, with 'matches [1-9][0-9]*' and a limit on its .length");
            }
            return result;
        } catch (ArithmeticException e) {
            throw line.error(
                    at - 1,
                    "cannot compute this; a divisor must not be 0, and an exponent must be a whole number up to "
                            + Expr.Operator.MAX_EXPONENT);
        }
    }

    private Expr atom() {
        Optional<MatchResult> number =
                inSet ? take(NUMBER) : take(GROUPED_NUMBER).or(() -> take(NUMBER));
        if (number.isPresent()) {
            return new Expr.Constant(new BigDecimal(number.get().group().replaceAll("[^-+.\\deE]", "")));
        }
        if (take("[({]")) {
            Expr inner = expression();
            require("[)}]", "')'");
            return inner;
        }
        if (take("\\|")) {
            Expr length = lengthOf(use(), position());
            require("\\|", "'|'");
            return length;
        }
        Optional<MatchResult> function = take(Pattern.compile("(sum|count|min|max)\\s*\\("));
        if (function.isPresent()) {
            Expr result = switch (function.get().group(1)) {
                case "count" -> count();
                case "sum" -> sum();
                default -> minOrMax(function.get().group(1));
            };
            require("\\)", "')'");
            return result;
        }
        Optional<MatchResult> index = take(Pattern.compile("[ij]\\b"));
        if (index.isPresent() && !variables.containsKey(index.get().group())) {
            useIndex(index.get().group());
            return new Expr.Index();
        }
        index.ifPresent(match -> moveTo(match.start()));
        int start = position();
        Use use = use();
        if (take("\\.(length|size)(\\(\\))?")) {
            return lengthOf(use, start);
        }
        if (use.variable().isText()) {
            throw line.error(
                    start, use.variable().name + " is text, not a number; compare its .length, or use 'matches'");
        }
        return element(use, use.variable().value, start);
    }

    private Expr count() {
        int start = position();
        Use use = use();
        Variable text = use.variable();
        if (!use.subscripts().isEmpty()) {
            throw line.error(
                    start,
                    "count takes all of " + text.name
                            + ", with no index; for each string alone, use 'matches', as in [.]*S[.]*");
        }
        require(",", "',' and a character");
        char letter = letter();
        if (!text.isText()) {
            throw line.error(start, notText(text));
        }
        return new Expr.Count(text, letter);
    }

    private Expr minOrMax(String name) {
        Expr first = expression();
        require(",", "',' and a second number, as in " + name + "(n, m)");
        return combine(first, name.equals("min") ? Expr.Operator.MIN : Expr.Operator.MAX, expression());
    }

    private Expr sum() {
        int start = position();
        Expr first = expression();
        if (first.parts().anyMatch(part -> part instanceof Expr.Sum || part instanceof Expr.Count)
                || first.refs().anyMatch(ref -> !ref.isGeneral())) {
            throw line.error(start, "a sum cannot contain another sum, a count, or an index other than i");
        }
        Variable list = first.refs()
                .filter(Expr.Ref::indexed)
                .map(Expr.Ref::variable)
                .findFirst()
                .orElse(null);
        Optional<Scope> innermost =
                first.refs().map(ref -> ref.variable().scope).reduce((a, b) -> a.isWithin(b) ? a : b);
        Scope scope = list != null ? list.scope : innermost.orElse(null);
        if (scope == null || (list == null && scope.parent == null)) {
            throw line.error(start, "a sum needs an array, or a value inside a repeat");
        }
        if (list != null
                && list.isMatrixRow()
                && !line.text().substring(start, at).matches("[^\\[]*\\[[^\\[]*")) {
            throw line.error(start, onlyRows(list));
        }
        Expr.Sum sum = new Expr.Sum(first, scope, list);
        if (!scope.sums.contains(sum)) {
            scope.sums.add(sum);
        }
        return sum;
    }

    /** Reads a variable and its indexes. {@code a_i} is {@code a[i]}. */
    Use use() {
        int start = position();
        String name =
                take(NAME).orElseThrow(() -> expected("a number or a variable")).group();
        List<Subscript> subscripts = new ArrayList<>();
        if (!variables.containsKey(name) && name.matches(".+_[ij]")) {
            subscripts.add(new Subscript(name.substring(name.length() - 1), 0));
            name = name.substring(0, name.length() - 2);
        }
        Variable variable = variables.get(name);
        if (variable == null) {
            String advice = variables.isEmpty()
                    ? "no variable has been read before this"
                    : DidYouMean.suggestion(name, List.copyOf(variables.keySet()));
            throw line.error(start, "unknown variable '" + name + "'; " + advice);
        }
        while (line.text().startsWith("[", position())) {
            MatchResult index = take(INDEX)
                    .filter(match -> match.group(1) == null || !variables.containsKey(match.group(1)))
                    .orElseThrow(() -> line.error(start, "an index must be a number, i, or i plus or minus a number"));
            String offset = index.group(1) == null ? index.group(3) : requireNonNullElse(index.group(2), "0");
            subscripts.add(
                    new Subscript(requireNonNullElse(index.group(1), ""), Integer.parseInt(offset.replace(" ", ""))));
        }
        // An index for a repeat around the variable is not needed, as in a[i][j] for the rows of a matrix.
        int needed = variable.isList() ? 1 : 0;
        boolean isRepeatedNumber = !variable.isText() && variable.scope.parent != null;
        while (isRepeatedNumber
                && subscripts.size() > needed
                && subscripts.get(0).isEach()) {
            String outer = subscripts.remove(0).name();
            if (subscripts.stream().anyMatch(inner -> inner.name().equals(outer))) {
                throw line.error(start, onlyRows(variable));
            }
        }
        return new Use(variable, subscripts);
    }

    private Expr lengthOf(Use use, int start) {
        Variable variable = use.variable();
        if (variable.shape == Variable.Shape.ARRAY && use.subscripts().isEmpty()) {
            return Expr.of(variable.length);
        }
        if (!variable.isText()) {
            throw line.error(
                    start, notText(variable) + ". For an absolute value, write two bounds, as in -5 <= x <= 5");
        }
        return element(use, variable.chars, start);
    }

    static String onlyRows(Variable matrix) {
        return "a rule can be about all the numbers of " + matrix.name + ", as in '0 <= " + matrix.name
                + "[i][j]', or about each row, as in '" + matrix.name + "[i] is distinct' or 'sum(" + matrix.name
                + "[i])'; for any other rule of a matrix, start the line with ?";
    }

    static String notText(Variable variable) {
        return variable.name + " is a number; if it is a string, add a line such as '" + variable.name
                + " matches [a-z]+'";
    }

    /** A list without an index means each of its elements. */
    private Expr element(Use use, Variable.Quantity quantity, int start) {
        Variable variable = use.variable();
        if (use.subscripts().size() > (variable.isList() ? 1 : 0)) {
            String cause = variable.isList() ? " has too many indexes" : " is not an array";
            throw line.error(start, variable.isMatrixRow() ? onlyRows(variable) : variable.name + cause);
        }
        if (use.subscripts().isEmpty()) {
            return Expr.of(quantity);
        }
        Subscript subscript = use.subscripts().get(0);
        if (subscript.indexed()) {
            useIndex(subscript.name());
        }
        return new Expr.Ref(quantity, subscript.indexed(), subscript.offset());
    }

    void useIndex(String name) {
        if (indexName != null && !indexName.equals(name)) {
            throw line.error("a line can use only one index, but this has " + indexName + " and " + name
                    + "; use 'is distinct', 'is sorted' or 'is symmetric', or start the line with ?");
        }
        indexName = name;
    }
}
