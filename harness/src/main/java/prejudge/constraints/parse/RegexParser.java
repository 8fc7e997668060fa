package prejudge.constraints.parse;

import dk.brics.automaton.RegExp;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.TextPattern;
import prejudge.io.UserInputException;

/** Reads a regular expression in the usual syntax, and refuses one whose automaton would be too large. */
final class RegexParser {
    private static final int MAX_REPETITIONS = 1000;
    private static final int MAX_DEPTH = 30;
    private static final int MAX_LENGTH = 2500;
    private static final int MAX_CLASS_LENGTH = 120;
    private static final double MAX_STATES = 20_000;
    private static final double MAX_MOVES = 200_000;

    private static final Map<String, String> CLASSES = Map.of(
            "\\d", "0-9",
            "\\w", "A-Za-z0-9_",
            "\\s", " ",
            "[:lower:]", "a-z",
            "[:upper:]", "A-Z",
            "[:alpha:]", "A-Za-z",
            "[:digit:]", "0-9",
            "[:alnum:]", "A-Za-z0-9");

    private static final Pattern QUOTED = Pattern.compile("([\"'`])(.+?)(?<!\\\\)\\1(\\s+(#|//).*)?");
    private static final Pattern COMMENT = Pattern.compile("\\s+(#|// ).*");
    private static final Pattern CLASS = Pattern.compile("\\[\\^?+]?+(?:\\[:[a-z]+:]|\\\\.|[^]])*+]");
    private static final Pattern IN_CLASS = Pattern.compile("\\[:[a-z]+:]|\\\\.|&&|.");
    private static final Pattern LETTER = Pattern.compile("\\\\.|[^*+?\\[\\\\]");

    /** A {@code ?} or a {@code +} after a quantifier only changes how a match is searched for. */
    private static final Pattern QUANTIFIER = Pattern.compile("([*+?]|\\{(\\d*)(,?)(\\d*)})[?+]?");

    private final SourceLine line;
    private final int start;
    private final String regex;
    private final StringBuilder own = new StringBuilder();
    private int at;

    /** An estimate of an automaton. A match can start in {@code firsts} ways and end in {@code lasts} states. */
    private record Size(double states, double moves, double firsts, double lasts, boolean matchesEmpty) {
        static final Size EMPTY = new Size(0, 0, 0, 0, true);
        static final Size LETTER = new Size(1, 1, 1, 1, false);

        Size then(Size next) {
            return new Size(
                    states + next.states,
                    moves + next.moves + lasts * next.firsts,
                    firsts + (matchesEmpty ? next.firsts : 0),
                    next.lasts + (next.matchesEmpty ? lasts : 0),
                    matchesEmpty && next.matchesEmpty);
        }

        Size or(Size other) {
            return new Size(
                    states + other.states,
                    moves + other.moves,
                    firsts + other.firsts,
                    lasts + other.lasts,
                    matchesEmpty || other.matchesEmpty);
        }
    }

    private RegexParser(SourceLine line, int start, String regex) {
        this.line = line;
        this.start = start;
        this.regex = regex;
    }

    static TextPattern parse(SourceLine line, Property.Matches matches) {
        Matcher quoted = QUOTED.matcher(matches.regex());
        if (quoted.matches()) {
            return new RegexParser(line, matches.at() + 1, quoted.group(2)).parse(false);
        }
        return new RegexParser(line, matches.at(), matches.regex()).parse(true);
    }

    private TextPattern parse(boolean mayHaveComment) {
        if (regex.length() > MAX_LENGTH) {
            throw invalid("it has more than " + MAX_LENGTH + " characters");
        }
        alternatives(0, mayHaveComment);
        if (regex.startsWith(")", at)) {
            throw invalid("this ')' has no '('");
        }
        try {
            RegExp parsed = new RegExp(own.toString(), RegExp.NONE);
            return new TextPattern(() -> parsed.toAutomaton(false));
        } catch (IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        }
    }

    private Size alternatives(int depth, boolean mayHaveComment) {
        Size size = sequence(depth, mayHaveComment);
        while (regex.startsWith("|", at)) {
            own.append(regex.charAt(at++));
            size = limited(size.or(sequence(depth, mayHaveComment)));
        }
        return size;
    }

    /** {@code ^} at its start and {@code $} at its end are anchors, unless one of them is all that there is. */
    private Size sequence(int depth, boolean mayHaveComment) {
        int first = at;
        own.append("()");
        if (regex.startsWith("^", at) && !isAtEnd(at + 1, mayHaveComment)) {
            at++;
        }
        Size size = Size.EMPTY;
        while (!isAtEnd(at, mayHaveComment)) {
            if (regex.charAt(at) == '$' && at > first && isAtEnd(at + 1, mayHaveComment)) {
                at++;
            } else {
                size = limited(size.then(repeated(atom(depth))));
            }
        }
        return size;
    }

    private boolean isAtEnd(int place, boolean mayHaveComment) {
        return place == regex.length()
                || "|)".indexOf(regex.charAt(place)) >= 0
                || (mayHaveComment
                        && COMMENT.matcher(regex).region(place, regex.length()).matches());
    }

    private Size atom(int depth) {
        if (regex.charAt(at) == '(') {
            return group(depth);
        }
        Optional<MatchResult> set = take(CLASS);
        if (set.isPresent()) {
            if (set.get().group().length() > MAX_CLASS_LENGTH) {
                throw invalid("a class has more than " + MAX_CLASS_LENGTH + " characters; use ranges, as in [a-z]");
            }
            own.append(IN_CLASS.matcher(set.get().group()).replaceAll(part -> Matcher.quoteReplacement(inClass(part))));
            return Size.LETTER;
        }
        String letter = take(LETTER)
                .orElseThrow(() -> invalid(
                        "'" + regex.charAt(at) + "' is not expected here; a \\ before it means the character itself"))
                .group();
        if (letter.matches("\\\\[A-Za-z0-9]")) {
            own.append('[').append(named(letter)).append(']');
        } else {
            own.append(letter.matches("[\"{}\\]]") ? "\\" + letter : letter);
        }
        return Size.LETTER;
    }

    private String inClass(MatchResult part) {
        if (part.group().startsWith("[:") && part.start() == 0) {
            throw invalid("write [" + part.group() + "] with two pairs of brackets");
        }
        return part.group().matches("\\[:.*|\\\\[A-Za-z0-9]|&&") ? named(part.group()) : part.group();
    }

    private String named(String name) {
        String letters = CLASSES.get(name);
        if (letters == null) {
            throw invalid(name + " is not supported");
        }
        return letters;
    }

    private Size group(int depth) {
        at += regex.startsWith("(?:", at) ? 3 : 1;
        if (regex.startsWith("?", at) || depth == MAX_DEPTH) {
            throw invalid(depth == MAX_DEPTH ? "it is nested too deeply" : "(? is not supported");
        }
        own.append('(');
        Size size = alternatives(depth + 1, false);
        if (at == regex.length()) {
            throw invalid("a '(' has no ')'");
        }
        own.append(regex.charAt(at++));
        return size;
    }

    private Size repeated(Size once) {
        MatchResult quantifier = take(QUANTIFIER).orElse(null);
        if (quantifier == null) {
            return once;
        }
        if (quantifier.group(2) == null) {
            own.append(quantifier.group(1));
            Size looped = quantifier.group(1).equals("?") ? once : once.then(once);
            return quantifier.group(1).equals("+") ? looped : looped.or(Size.EMPTY);
        }
        int least = count(quantifier.group(2));
        int most = quantifier.group(4).isEmpty() ? least : count(quantifier.group(4));
        if (most < least) {
            throw invalid("the second count is below the first");
        }
        own.append('{')
                .append(least)
                .append(quantifier.group(3))
                .append(quantifier.group(4))
                .append('}');
        Size size = quantifier.group(1).endsWith(",}") ? once.then(once).or(Size.EMPTY) : Size.EMPTY;
        for (int copy = most; copy > 0; copy--) {
            size = limited(copy > least ? once.then(size).or(Size.EMPTY) : once.then(size));
        }
        return size;
    }

    private int count(String digits) {
        if (Double.parseDouble("0" + digits) > MAX_REPETITIONS) {
            throw invalid(
                    "a count above " + MAX_REPETITIONS + " is not supported, so limit the .length in another line");
        }
        return Integer.parseInt("0" + digits);
    }

    private Size limited(Size size) {
        if (size.states() > MAX_STATES || size.moves() > MAX_MOVES) {
            throw line.error(
                    start,
                    "this regular expression is too large; use + or * in place of a count, and limit the .length in another line");
        }
        return size;
    }

    private Optional<MatchResult> take(Pattern pattern) {
        Matcher match = pattern.matcher(regex).region(at, regex.length());
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        at = match.end();
        return Optional.of(match.toMatchResult());
    }

    private UserInputException invalid(String cause) {
        return line.error(start, "this regular expression is not valid: " + cause);
    }
}
