package prejudge.constraints.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a value: numbers, names and the arithmetic on them. */
public final class FormulaParser {

    private static final int MAX_OPERATIONS = 100;
    private static final double MAX_CONSTANT = 1e20;

    /** A computed whole number above this is not a real number, because {@code 2.5*10^5} has a decimal point too. */
    private static final BigDecimal MAX_WHOLE_REAL = BigDecimal.valueOf(1000);

    private static final Map<String, Operator> FOLDS =
            Map.of("min", Operator.MIN, "max", Operator.MAX, "gcd", Operator.GCD);

    private static final Map<String, Formula.Function> FUNCTIONS = Map.of(
            "abs",
            Formula.Function.ABS,
            "len",
            Formula.Function.LENGTH,
            "length",
            Formula.Function.LENGTH,
            "floor",
            Formula.Function.FLOOR,
            "ceil",
            Formula.Function.CEILING,
            "sqrt",
            Formula.Function.SQRT,
            "sum",
            Formula.Function.SUM,
            "count",
            Formula.Function.COUNT,
            "words",
            Formula.Function.WORDS);

    private final Tokens in;

    private int openBars;
    private int operations;

    private FormulaParser(Tokens in) {
        this.in = in;
    }

    /** Reads one value, and stops before the first token that cannot belong to it. */
    public static Formula parse(Tokens in) {
        return new FormulaParser(in).expression();
    }

    private Formula expression() {
        Formula left = sum();
        if (!in.take("<<")) {
            return left;
        }
        return combine(left, Operator.TIMES, combine(Formula.Numeral.of(left.at(), 2), Operator.POWER, sum()));
    }

    private Formula sum() {
        Formula sum = product();
        while (in.peek().isAny("+", "-")) {
            sum = combine(sum, in.next().is("+") ? Operator.PLUS : Operator.MINUS, product());
        }
        return sum;
    }

    private Formula product() {
        Formula product = signed();
        while (true) {
            if (in.take("*") || isAtFactor()) {
                product = combine(product, Operator.TIMES, signed());
            } else if (in.take("/")) {
                product = combine(product, Operator.DIVIDE, signed());
            } else if (in.take("%/mod")) {
                product = combine(product, Operator.MODULO, signed());
            } else {
                return product;
            }
        }
    }

    /** Whether a factor follows with no sign before it, as in {@code 2n} or {@code n(n-1)}. */
    private boolean isAtFactor() {
        Token next = in.peek();
        if (next.is("(")) {
            return !in.isAtClaimInParentheses();
        }
        boolean isWord = next.kind() == Token.Kind.NAME && !next.isAny("in", "and", "or", "mod");
        return !next.afterBlank() && (isWord || next.is("\\frac") || (next.is("|") && openBars == 0));
    }

    private Formula signed() {
        in.descend();
        int at = in.peek().at();
        boolean negative = in.take("-");
        Formula power = atom();
        if (in.take("^")) {
            if (power instanceof Formula.Numeral base && base.written().endsWith(".10")) {
                String meant = base.written().replace(".10", "*10");
                throw in.error(
                        at,
                        "the dot in " + base.written() + "^ is a decimal point; for a product, write " + meant + "^");
            }
            power = combine(power, Operator.POWER, signed());
        }
        in.ascend();
        if (negative && power instanceof Formula.Numeral number) {
            return new Formula.Numeral(at, number.value().negate(), number.real(), number.written());
        }
        return negative ? combine(Formula.Numeral.of(at, 0), Operator.MINUS, power) : power;
    }

    private Formula combine(Formula left, Operator operator, Formula right) {
        if (!(left instanceof Formula.Numeral a && right instanceof Formula.Numeral b)) {
            if (++operations > MAX_OPERATIONS) {
                throw in.error("the expression has more than " + MAX_OPERATIONS + " operations; use sum(...)");
            }
            return new Formula.Operation(left.at(), left, operator, right);
        }
        BigDecimal value = compute(a, operator, b);
        boolean hasPoint =
                a.real() || b.real() || (operator == Operator.POWER && b.value().signum() < 0);
        boolean isWhole = value.stripTrailingZeros().scale() <= 0;
        return new Formula.Numeral(
                a.at(), value, hasPoint && (!isWhole || value.abs().compareTo(MAX_WHOLE_REAL) <= 0), "");
    }

    private BigDecimal compute(Formula.Numeral a, Operator operator, Formula.Numeral b) {
        try {
            BigDecimal value = operator.apply(a.value(), b.value());
            if (value.abs().doubleValue() > MAX_CONSTANT) {
                throw in.error(
                        a.at(),
                        "this number is too large, because a value has 64 bits; describe a longer"
                                + " one as a string, with 'matches [1-9][0-9]*' and a limit on its .length");
            }
            return value.round(MathContext.DECIMAL128);
        } catch (ArithmeticException e) {
            throw in.error(
                    a.at(),
                    "cannot compute this; a divisor must not be 0, and an exponent must be a whole number up to "
                            + Operator.MAX_EXPONENT);
        }
    }

    private Formula atom() {
        return switch (in.peek().kind()) {
            case NUMBER -> numeral(in.next());
            case QUOTED -> new Formula.Text(in.peek().at(), in.next().text());
            case NAME -> nameOrCall(in.next());
            case SYMBOL, END -> symbolic(in.peek().at());
        };
    }

    private static Formula numeral(Token token) {
        BigDecimal value = new BigDecimal(token.text());
        boolean hasExponent = token.text().toLowerCase(Locale.ROOT).contains("e");
        boolean real = (hasExponent ? value.stripTrailingZeros() : value).scale() > 0;
        return new Formula.Numeral(token.at(), value, real, token.text());
    }

    private Formula symbolic(int at) {
        if (in.take("(")) {
            List<Formula> items = list(")");
            return items.size() == 1 ? items.get(0) : new Formula.Tuple(at, items);
        } else if (in.take("{")) {
            return before("}");
        } else if (in.take("|")) {
            openBars++;
            Formula inner = before("|");
            openBars--;
            return call(at, Formula.Function.BARS, inner);
        } else if (in.take("\\lfloor")) {
            return call(at, Formula.Function.FLOOR, before("\\rfloor"));
        } else if (in.take("\\lceil")) {
            return call(at, Formula.Function.CEILING, before("\\rceil"));
        } else if (in.take("\\frac {")) {
            Formula numerator = before("}");
            in.require("{");
            return combine(numerator, Operator.DIVIDE, before("}"));
        } else if (in.take("\\sum")) {
            return series(at);
        } else if (in.take("...")) {
            return new Formula.Dots(at);
        }
        throw in.expected("a number or a variable");
    }

    private Formula series(int at) {
        if (in.peek().is("_") && in.peek(3).is("=") && in.take("_ {")) {
            Formula.Name index = new Formula.Name(in.peek().at(), in.next().text(), List.of());
            in.require("=");
            Formula from = before("}");
            in.require("^", "'^' and the last index");
            return new Formula.Series(at, index, from, script(), product());
        }
        if (in.take("_") && !(script() instanceof Formula.Name)) {
            throw in.error(at, "expected a sum such as \\sum a_i or \\sum_{i=1}^{n} a_i");
        }
        return call(at, Formula.Function.SUM, product());
    }

    /** What follows {@code _} or {@code ^} in LaTeX: a formula in braces, or one number or name. */
    private Formula script() {
        if (in.peek().kind() == Token.Kind.NAME) {
            return new Formula.Name(in.peek().at(), in.next().text(), List.of());
        }
        if (in.peek().kind() == Token.Kind.NUMBER) {
            return numeral(in.next());
        }
        in.require("{", "a number, a name or '{'");
        return before("}");
    }

    private Formula nameOrCall(Token name) {
        Operator fold = FOLDS.get(name.text());
        if (fold != null && in.peek().isAny("(", "{") && !in.isAtClaimInParentheses()) {
            List<Formula> arguments = list(in.next().is("(") ? ")" : "}");
            if (arguments.size() < 2) {
                throw in.error(name.at(), "expected two or more numbers, as in " + name.text() + "(n, m)");
            }
            return arguments.stream().reduce((a, b) -> combine(a, fold, b)).orElseThrow();
        }
        Formula.Function function = FUNCTIONS.get(name.text());
        if (function == Formula.Function.COUNT && !in.peek().afterBlank() && in.isAtClaimInParentheses()) {
            return new Formula.Tally(name.at(), ClaimParser.inParentheses(in));
        }
        if (function != null && in.peek().isAny("(", "{") && !in.isAtClaimInParentheses()) {
            List<Formula> arguments = list(in.next().is("(") ? ")" : "}");
            boolean takesSeveral = function == Formula.Function.COUNT || function == Formula.Function.WORDS;
            if (arguments.size() > 1 && !takesSeveral) {
                throw in.error(name.at(), name.text() + " takes one argument");
            }
            return new Formula.Call(name.at(), function, arguments);
        }
        Formula.Name value = new Formula.Name(name.at(), name.text(), indexes());
        if (in.take(". length/size")) {
            in.take("( )");
            return call(name.at(), Formula.Function.LENGTH, value);
        }
        return value;
    }

    private List<Formula> indexes() {
        List<Formula> indexes = new ArrayList<>();
        while (true) {
            if (in.take("[")) {
                indexes.addAll(list("]"));
            } else if (in.take("_ {")) {
                indexes.addAll(list("}"));
            } else if (in.take("_")) {
                indexes.add(script());
            } else {
                return List.copyOf(indexes);
            }
        }
    }

    private static Formula call(int at, Formula.Function function, Formula argument) {
        return new Formula.Call(at, function, List.of(argument));
    }

    private Formula before(String closer) {
        Formula inner = expression();
        in.require(closer);
        return inner;
    }

    private List<Formula> list(String closer) {
        List<Formula> items = new ArrayList<>();
        do {
            items.add(expression());
        } while (in.take(","));
        in.require(closer);
        return List.copyOf(items);
    }
}
