package prejudge.statement.rules;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prejudge.constraints.Constraints;
import prejudge.constraints.input.Violation;
import prejudge.io.UserInputException;
import prejudge.statement.sites.PlainStatement.Section;

/** The lines of {@code constraints} that were accepted so far. A line is accepted only if every sample meets it. */
final class Draft {
    /** Such as {@code |s| = |s|}, after the name of a length was replaced. */
    private static final Pattern IDENTITY = Pattern.compile("(.*) = \\1");

    final Layout layout;
    final List<Sentence> sentences;
    private final List<String> samples;
    private final List<Declaration> texts;
    private final List<SampleReader> readers = new ArrayList<>();
    private final List<String> lines = new ArrayList<>(List.of("indexes start at 1"));
    /** Placeholders that mark variables as text until their alphabets are known. */
    private final List<String> types = new ArrayList<>();

    Draft(Layout layout, List<Sentence> sentences, List<String> samples) {
        this.layout = layout;
        this.sentences = sentences;
        this.samples = samples;
        for (String sample : samples) {
            readers.add(new SampleReader(SampleReader.linesOf(sample)));
            readers.get(readers.size() - 1).readAll(layout);
        }
        texts = variables().stream().filter(this::seemsText).toList();
        for (Declaration variable : variables()) {
            if (isText(variable)) {
                types.add(variable.name() + " matches .*");
            } else if (wordsOf(variable).anyMatch(word -> word.contains("."))) {
                lines.add(variable.name() + " is real");
            }
        }
    }

    List<Declaration> variables() {
        return layout.fields().map(Layout.Field::variable).toList();
    }

    /** Its values in all the samples. */
    Stream<String> wordsOf(Declaration variable) {
        return readers.stream().flatMap(reader -> reader.wordsOf(variable.name()).stream());
    }

    boolean isText(Declaration variable) {
        return texts.contains(variable);
    }

    /** A string of digits is told from a number by what the statement calls it. */
    private boolean seemsText(Declaration variable) {
        if (variable.isNumber()
                || sentences.stream()
                        .anyMatch(sentence -> sentence.text().contains("$" + variable.name() + "$ is an integer"))) {
            return false;
        }
        return !wordsOf(variable).allMatch(SampleReader::isNumber)
                || sentences.stream()
                        .filter(sentence -> sentence.describesInput()
                                && (sentence.number() == variable.sentence().number()
                                        || namedIn(sentence).contains(variable)))
                        .anyMatch(sentence -> isOneWord(variable)
                                && (sentence.has(Declarations.TEXT_WORDS)
                                        || sentence.text().matches("(?i).*(`|\\bdigits|leading zero).*")
                                        || sentence.text().contains("|" + variable.name() + "| = ")));
    }

    /** The length of a string, or of each string of an array. */
    String lengthOf(Declaration text) {
        return "|" + text.name() + (isOneWord(text) ? "|" : "[i]|");
    }

    private boolean isOneWord(Declaration variable) {
        return layout.fields().anyMatch(field -> field.variable() == variable && field.count() == null);
    }

    /** The variables in the formulas of a sentence. */
    List<Declaration> namedIn(Sentence sentence) {
        Set<String> names = sentence.formulas().stream()
                .flatMap(formula -> Formulas.mentionsIn(formula.group(1)).stream())
                .flatMap(mention -> Stream.of(mention.name(), mention.name() + "_" + mention.index()))
                .collect(toSet());
        return variables().stream()
                .filter(variable -> names.contains(variable.name()))
                .toList();
    }

    /** The variables of a kind that a sentence is about: those that it names, or else the last ones before it. */
    List<Declaration> subjectsOf(Sentence sentence, Predicate<Declaration> kind) {
        List<Declaration> candidates = variables().stream().filter(kind).toList();
        List<Declaration> named = namedIn(sentence).stream().filter(kind).toList();
        List<Declaration> declared = candidates.stream()
                .filter(variable -> variable.sentence().number() == sentence.number())
                .toList();
        if (!named.isEmpty() || !declared.isEmpty()) {
            return declared.isEmpty() ? named : declared;
        }
        List<Declaration> earlier = candidates.stream()
                .filter(variable -> sentence.section() != Section.INPUT
                        || variable.sentence().number() < sentence.number())
                .toList();
        if (earlier.isEmpty() || sentence.section() != Section.INPUT) {
            return earlier;
        }
        Layout.Row last = layout.rowOf(earlier.get(earlier.size() - 1));
        return earlier.stream()
                .filter(variable -> layout.rowOf(variable) == last)
                .toList();
    }

    List<String> lines() {
        return List.copyOf(lines);
    }

    /** Adds all of these lines or none. There must be one. */
    boolean add(List<String> more) {
        List<String> added = more.stream()
                .distinct()
                .filter(line -> !IDENTITY.matcher(line).matches())
                .filter(line -> lines.stream().noneMatch(known -> bare(known).equals(bare(line))))
                .toList();

        boolean isAccepted = !more.isEmpty() && holds(added);
        if (isAccepted) {
            lines.addAll(added);
        }
        return isAccepted;
    }

    private static String bare(String line) {
        return line.replaceAll("_[ij]\\b|[ ()\\\\]", "");
    }

    boolean add(String line) {
        return add(List.of(line));
    }

    /** Whether these lines can be read beside the accepted ones, have one clear meaning, and hold for every sample. */
    boolean holds(List<String> more) {
        try {
            Constraints constraints =
                    parse(Stream.of(types, lines, more).flatMap(List::stream).toList());
            return constraints.notes().stream()
                            .noneMatch(note -> note.contains("exponent") || note.contains("no list or string"))
                    && samples.stream()
                            .allMatch(sample -> constraints.violation(sample).isEmpty());
        } catch (UserInputException e) {
            return false;
        }
    }

    Constraints parse(List<String> rules) {
        return parse(layout.lines(), rules);
    }

    private static Constraints parse(List<String> input, List<String> rules) {
        return Constraints.ofLayout(
                input.stream().map(Formulas::lineOf).toList(),
                rules.stream().map(Formulas::lineOf).toList(),
                Formulas.lineOf(""));
    }

    /** The lines of the layout. If the samples have an empty line at one place, as before each test, so does the layout. */
    List<String> layoutWithEmptyLine() {
        List<String> plain = layout.lines();
        for (int at = 0; at < plain.size() && hasExtraEmptyLine(plain); at++) {
            List<String> longer = new ArrayList<>(plain);
            longer.add(at, plain.get(at).replaceFirst("\\S.*", "empty line"));
            if (!hasExtraEmptyLine(longer)) {
                return longer;
            }
        }
        return plain;
    }

    /** Also true if the layout does not fit a sample. */
    private boolean hasExtraEmptyLine(List<String> input) {
        try {
            Constraints constraints =
                    parse(input, Stream.concat(types.stream(), lines.stream()).toList());
            for (String sample : samples) {
                if (constraints.parse(sample).firstExtraEmptyLine() > 0) {
                    return true;
                }
            }
            return false;
        } catch (Violation | UserInputException e) {
            return true;
        }
    }

    /** Whether the accepted lines leave a side of this number or length open. */
    boolean allows(String comparison) {
        try {
            parse(Stream.of(types, lines, List.of(comparison))
                    .flatMap(List::stream)
                    .toList());
            return true;
        } catch (UserInputException e) {
            return false;
        }
    }
}
