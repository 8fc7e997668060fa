package prejudge.constraints.formula;

import java.util.List;
import prejudge.io.UserInputException;

/** The tokens of one line, and the place that a parser has reached in them. */
public final class Tokens {
    private static final int MAX_DEPTH = 50;

    private final SourceLine line;
    private final List<Token> all;
    private int next;
    private int depth;

    public Tokens(SourceLine line) {
        this.line = line;
        all = Lexer.tokensOf(line);
    }

    public SourceLine line() {
        return line;
    }

    public List<Token> all() {
        return all;
    }

    public Token peek() {
        return peek(0);
    }

    /** A token further on, or an earlier one if {@code distance} is negative. */
    public Token peek(int distance) {
        return all.get(Math.max(0, Math.min(next + distance, all.size() - 1)));
    }

    public Token next() {
        Token token = peek();
        moveTo(next + 1);
        return token;
    }

    public boolean isAtEnd() {
        return peek().kind() == Token.Kind.END;
    }

    /** A parser calls this before it reads a part inside another, and {@link #ascend} after it. */
    void descend() {
        if (++depth > MAX_DEPTH) {
            throw error("the line is nested too deeply");
        }
    }

    void ascend() {
        depth--;
    }

    int position() {
        return next;
    }

    void moveTo(int position) {
        next = Math.min(position, all.size() - 1);
    }

    /**
     * Moves past a phrase if all of it comes next. Blanks separate its words. A word may have alternatives, as in
     * {@code a/an}, and a {@code ?} at its end makes it optional.
     */
    public boolean take(String phrase) {
        int before = next;
        for (String word : phrase.split(" ")) {
            boolean optional = word.endsWith("?");
            String bare = optional ? word.substring(0, word.length() - 1) : word;
            if (peek().is(bare) || peek().isAny(bare.split("/"))) {
                next++;
            } else if (!optional) {
                next = before;
                return false;
            }
        }
        return true;
    }

    public void require(String phrase, String what) {
        if (!take(phrase)) {
            throw expected(what);
        }
    }

    public void require(String word) {
        require(word, "'" + word + "'");
    }

    public UserInputException expected(String what) {
        String found = line.text().substring(peek().at()).strip().split("\\s", 2)[0];
        return error("expected " + what + ", but " + (isAtEnd() ? "the line ends" : "found '" + found + "'"));
    }

    public UserInputException error(String message) {
        return error(peek().at(), message);
    }

    UserInputException error(int at, String message) {
        return line.error(at, message);
    }

    /** Reads the number at which indexes or vertices start. */
    public int zeroOrOne() {
        if (!peek().text().matches("[01]")) {
            throw expected("0 or 1");
        }
        return Integer.parseInt(next().text());
    }

    /** Whether a parenthesis comes next that holds a claim, as in {@code (1 <= i <= n)}, and not a number. */
    boolean isAtClaimInParentheses() {
        int open = 0;
        for (int ahead = 0; peek().is("(") && peek(ahead).kind() != Token.Kind.END; ahead++) {
            Token token = peek(ahead);
            if (token.isAny("(", "{", "[")) {
                open++;
            } else if (token.isAny(")", "}", "]") && --open == 0) {
                return false;
            }
            boolean followsValue =
                    peek(ahead - 1).kind() == Token.Kind.NAME || peek(ahead - 1).isAny("]", "}", ")");
            if (open == 1 && (Relation.of(token).isPresent() || (followsValue && token.isAny("is", "are", "in")))) {
                return true;
            }
        }
        return false;
    }
}
