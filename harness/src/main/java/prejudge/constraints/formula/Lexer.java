package prejudge.constraints.formula;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line into tokens. It refuses no character: one that it does not know becomes a symbol that no parser takes. */
final class Lexer {
    private static final int MAX_LINE = 20_000;

    /** Blanks, and the LaTeX that only changes the look of a formula. */
    private static final Pattern BLANK = Pattern.compile("[\\s\\h\\u200b\\u2061-\\u2064$~`]|&nbsp;|\\\\[(),;:! ]"
            + "|\\\\(q?quad|left|right|displaystyle|limits|rm|[bB]ig[lr]?)(?![A-Za-z])");

    private static final Pattern FONT = Pattern.compile("\\\\(text(rm|it|tt|bf)?|math(rm|it|tt|bf)|operatorname)\\{");

    /** In {@code n // 2} and {@code n // k} the slashes may be a division, so they do not start a comment. */
    private static final Pattern COMMENT = Pattern.compile("#|//(?!\\s*([\\d(]|[A-Za-z]\\b(?!\\s+[A-Za-z])))");

    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'|'''");
    private static final Pattern HEXADECIMAL = Pattern.compile("0x[0-9A-Fa-f]+");

    private static final Pattern GROUPED = Pattern.compile(
            "[1-9]\\d{0,2}(?:(?:(?:[, _']|\\{,}| ?\\\\[,; ] ?)\\d{3}(?!\\d))++(?:\\.\\d+)?|(?:\\.\\d{3}){2,}+(?!\\d))");

    /** In a set a comma separates values, so {@code 100,200} is two numbers. No value starts with a zero. */
    private static final Pattern GROUPED_IN_SET = Pattern.compile("[1-9]\\d{0,2}(?:,0\\d\\d(?!\\d))++");

    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?([eE][+-]?\\d{1,2}(?!\\d))?");
    private static final Pattern LETTER_AS_TIMES = Pattern.compile("(?<=\\d ?)[xX](?= ?10 ?(\\^|\\*\\*))");
    private static final Pattern NAME =
            Pattern.compile("(?:[A-Za-z]|(?<![A-Za-z}])_(?!\\{))(?:[A-Za-z0-9]|_(?!\\{))*+");

    private static final Pattern SYMBOL = Pattern.compile(
            "\\\\not ?=|\\\\[A-Za-z]+|\\\\[{}%]|&[a-z]+;|[<>!=] ?=|<<|<>|\\*\\*|\\.{2,3}|&&|(?<= )\\|\\|(?= )|(?s).");

    private final SourceLine line;
    private final Spellings.Normalized plain;
    private final List<Token> tokens = new ArrayList<>();

    /** For each open brace, whether it belongs to a font command. */
    private final Deque<Boolean> braces = new ArrayDeque<>();

    private int at;
    private int start;
    private boolean afterBlank;
    private boolean inSet;

    private Lexer(SourceLine line) {
        this.line = line;
        plain = Spellings.normalize(line.text());
    }

    /** The last token is the end, which a comment may follow. */
    static List<Token> tokensOf(SourceLine line) {
        if (line.text().length() > MAX_LINE) {
            throw line.error("this line has more than " + MAX_LINE + " characters; make it shorter");
        }
        return new Lexer(line).read();
    }

    private List<Token> read() {
        for (; at < plain.text().length() && !take(COMMENT); start = at) {
            if (take(BLANK)) {
                afterBlank = true;
            } else if (take(FONT)) {
                braces.push(true);
            } else {
                readToken();
            }
        }
        add(Token.Kind.END, "");
        return List.copyOf(tokens);
    }

    private void readToken() {
        if (take(QUOTED)) {
            String text = line.text().substring(origin(start + 1), origin(at - 1));
            add(Token.Kind.QUOTED, text.replaceAll("\\\\(.)", "$1"));
        } else if (take(HEXADECIMAL)) {
            add(Token.Kind.NUMBER, new BigInteger(taken().substring(2), 16).toString());
        } else if (take(inSet ? GROUPED_IN_SET : GROUPED)) {
            boolean dotsGroup = taken().indexOf('.') != taken().lastIndexOf('.');
            add(Token.Kind.NUMBER, taken().replaceAll(dotsGroup ? "\\D" : "[^\\d.]", ""));
        } else if (take(NUMBER)) {
            add(Token.Kind.NUMBER, taken());
        } else if (take(LETTER_AS_TIMES)) {
            add(Token.Kind.SYMBOL, "*");
        } else if (take(NAME)) {
            add(Token.Kind.NAME, taken());
        } else if (take(SYMBOL)) {
            addSymbol(Spellings.plain(taken().replace(" ", "")));
        }
    }

    private void addSymbol(String symbol) {
        if (symbol.equals("{")) {
            braces.push(false);
        } else if (symbol.equals("}") && Boolean.TRUE.equals(braces.poll())) {
            return;
        }
        if (symbol.equals("{") || symbol.equals("[")) {
            inSet |= !tokens.isEmpty() && tokens.get(tokens.size() - 1).is("in");
        } else if (symbol.equals("}") || symbol.equals("]")) {
            inSet &= !braces.isEmpty();
        }
        add(NAME.matcher(symbol).matches() && !symbol.equals("_") ? Token.Kind.NAME : Token.Kind.SYMBOL, symbol);
    }

    private boolean take(Pattern pattern) {
        Matcher match = pattern.matcher(plain.text()).useTransparentBounds(true);
        boolean found = match.region(at, plain.text().length()).lookingAt();
        at = found ? match.end() : at;
        return found;
    }

    private String taken() {
        return plain.text().substring(start, at);
    }

    private int origin(int place) {
        return plain.origins().get(place);
    }

    private void add(Token.Kind kind, String text) {
        tokens.add(new Token(kind, text, origin(start), afterBlank));
        afterBlank = false;
    }
}
