package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.formula.FormulaParser;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.formula.Token;
import prejudge.constraints.formula.Tokens;

/** Reads the lines of {@code input} into a syntax tree. */
final class LayoutParser {
    private static final int MAX_DEPTH = 10;

    /** A line, and the lines that are indented below it. */
    private record Indented(SourceLine line, List<SourceLine> below) {}

    private LayoutParser() {}

    static List<LayoutLine> parse(List<SourceLine> lines) {
        return parse(lines.stream().filter(line -> !line.isBlankOrComment()).toList(), 0);
    }

    private static List<LayoutLine> parse(List<SourceLine> lines, int depth) {
        return split(lines).stream().map(each -> parse(each, depth)).toList();
    }

    private static List<Indented> split(List<SourceLine> lines) {
        List<Indented> groups = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= lines.size(); end++) {
            if (end == lines.size() || indentOf(lines.get(end)) <= indentOf(lines.get(first))) {
                groups.add(new Indented(lines.get(first), lines.subList(first + 1, end)));
                first = end;
            }
        }
        return groups;
    }

    private static int indentOf(SourceLine line) {
        return line.text().length() - line.text().stripLeading().length();
    }

    private static LayoutLine parse(Indented group, int depth) {
        Tokens in = new Tokens(group.line());
        if (in.take("repeat")) {
            return repeat(in, group.below(), depth);
        }
        if (in.take("one of :?")) {
            requireBody(in, group.below());
            return oneOf(group.line(), split(group.below()));
        }
        if (!group.below().isEmpty()) {
            throw group.below()
                    .get(0)
                    .error("this line is indented, but the line above it is not 'repeat COUNT:' or 'one of:'");
        }
        return fields(group.line());
    }

    private static LayoutLine repeat(Tokens in, List<SourceLine> below, int depth) {
        if (in.peek().is("until") && !in.peek(1).is(":")) {
            throw in.error(
                    "give the number of repetitions a name, as in 'repeat t until 0:', and limit it in the constraints");
        }
        LayoutLine.Count count = count(in);
        in.take("times");
        boolean hasTests = in.take("tests");
        List<String> until = in.take("until") ? ending(in) : null;
        in.take(":");
        requireBody(in, below);
        if (depth == MAX_DEPTH) {
            throw in.line().error("repeats are nested too deeply");
        }
        return new LayoutLine.Repeat(in.line(), count, hasTests, until, parse(below, depth + 1));
    }

    private static void requireBody(Tokens in, List<SourceLine> below) {
        if (!in.isAtEnd()) {
            throw in.expected("':' at the end of the line");
        }
        if (below.isEmpty()) {
            throw in.line().error("expected indented lines after this line");
        }
    }

    private static List<String> ending(Tokens in) {
        // END in capitals may be a word of the input.
        if (!in.peek().text().equals("END") && (in.take("the? end of the? file/input") || in.take("end/eof"))) {
            return List.of();
        }
        List<String> words = new ArrayList<>();
        while (isAtWord(in) && !in.peek().text().isBlank()) {
            words.addAll(List.of(word(in).text().strip().split("\\s+")));
        }
        if (words.isEmpty()) {
            throw in.expected("the word end for the end of the file, or the last line, such as 0 0 or \"END\"");
        }
        return List.copyOf(words);
    }

    private static LayoutLine oneOf(SourceLine line, List<Indented> groups) {
        List<List<LayoutLine.Fields>> options = new ArrayList<>();
        Set<String> words = new HashSet<>();
        for (Indented group : groups) {
            LayoutLine.Fields first = fields(group.line());
            if (first.fields().isEmpty() || first.fields().get(0).isName()) {
                throw group.line()
                        .error("a choice must start with a number or a word in quotes, as in 1 x or \"add\" x");
            }
            if (!words.add(first.fields().get(0).token().text())) {
                throw group.line().error("another choice starts with the same word");
            }
            options.add(Stream.concat(Stream.of(first), group.below().stream().map(LayoutParser::fields))
                    .toList());
        }
        return new LayoutLine.OneOf(line, List.copyOf(options));
    }

    private static LayoutLine.Fields fields(SourceLine line) {
        Tokens in = new Tokens(line);
        List<LayoutLine.Field> fields = new ArrayList<>();
        if (in.peek().is("repeat")) {
            throw line.error("a choice cannot contain a repeat; use an array, as in 2 k a[k]");
        }
        if (in.peek(2).kind() == Token.Kind.END) {
            in.take("empty/blank line");
        }
        while (!in.isAtEnd()) {
            fields.add(field(in));
        }
        return new LayoutLine.Fields(line, List.copyOf(fields));
    }

    private static LayoutLine.Field field(Tokens in) {
        if (isAtWord(in)) {
            if (!in.peek().text().matches("\\S+")) {
                throw in.error("expected one word in the quotes; for an empty line, write: empty line");
            }
            return new LayoutLine.Field(word(in), null);
        }
        if (in.peek().kind() != Token.Kind.NAME) {
            throw in.expected("a name such as n, an array such as a[n], or a word in quotes");
        }
        Token name = in.next();
        if (!in.take("[")) {
            return new LayoutLine.Field(name, null);
        }
        LayoutLine.Count count = count(in);
        in.require("]");
        if (in.peek().is("[")) {
            throw in.error("an array has one length; for a matrix, put 'a[m]' below 'repeat n:'");
        }
        return new LayoutLine.Field(name, count);
    }

    private static boolean isAtWord(Tokens in) {
        Token.Kind kind = in.peek(in.peek().is("-") ? 1 : 0).kind();
        return kind == Token.Kind.NUMBER || in.peek().kind() == Token.Kind.QUOTED;
    }

    private static Token word(Tokens in) {
        Token first = in.next();
        return first.is("-") ? new Token(Token.Kind.NUMBER, "-" + in.next().text(), first.at(), true) : first;
    }

    private static LayoutLine.Count count(Tokens in) {
        if (in.peek().text().matches("\\d{1,6}") && in.peek(1).is("...")) {
            int first = Integer.parseInt(in.next().text());
            in.next();
            return new LayoutLine.Count(first, FormulaParser.parse(in));
        }
        return new LayoutLine.Count(null, FormulaParser.parse(in));
    }
}
