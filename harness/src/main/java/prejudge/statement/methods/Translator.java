package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prejudge.constraints.Constraints;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.generate.Attempt;
import prejudge.constraints.generate.Extreme;
import prejudge.io.UserInputException;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;
import prejudge.statement.NewProblem;
import prejudge.statement.rules.Translation;

/** Translates a Constraints section. A translation is kept only if it parses and every example satisfies it. */
record Translator(Signature method, List<NewProblem.Example> examples) {
    /** Sentences after this many are kept as one line of text, so that the result is never too long to load. */
    static final int MAX_SENTENCES = 100;

    private static final SourceLine KEY = new SourceLine("constraints", "problem.yaml", 1, 0);

    static Translation translate(Signature method, List<String> sentences, List<NewProblem.Example> examples) {
        return sentences.isEmpty() ? Translation.NONE : new Translator(method, examples).translate(sentences);
    }

    private Translation translate(List<String> sentences) {
        return keep(
                sentences,
                SentenceReader.readAll(
                        method, sentences.stream().limit(MAX_SENTENCES).toList()));
    }

    /** {@code coded} has the lines for each of the first sentences, or none for a sentence that was not understood. */
    Translation keep(List<String> sentences, List<List<String>> coded) {
        List<String> lines = new ArrayList<>();
        List<String> unread = new ArrayList<>();
        for (int at = 0; at < coded.size(); at++) {
            String sentence = sentences.get(at);
            List<String> own = coded.get(at);
            List<String> added = own.stream()
                    .distinct()
                    .filter(line -> !lines.contains(line))
                    .toList();
            if (!own.isEmpty()
                    && holds(Stream.concat(lines.stream(), added.stream()).toList())) {
                lines.addAll(added);
            } else {
                lines.add("? " + sentence);
                unread.add(sentence);
            }
        }
        List<String> rest = sentences.subList(coded.size(), sentences.size());
        if (!rest.isEmpty()) {
            lines.add("? " + String.join(" ", rest));
            unread.addAll(rest);
        }
        if (unread.isEmpty()) {
            missing(lines).ifPresent(what -> lines.add("? " + what));
        }
        return new Translation(
                List.of(), withFirstIndex(lines), sentences.size() - unread.size(), List.copyOf(unread), "");
    }

    /** TopCoder counts from 0. That is stated only where it matters, which is where it removes a note. */
    private List<String> withFirstIndex(List<String> lines) {
        List<String> stated =
                Stream.concat(Stream.of("indexes start at 0"), lines.stream()).toList();
        boolean matters = holds(stated)
                && parse(stated).notes().size() < parse(lines).notes().size();
        return matters ? stated : List.copyOf(lines);
    }

    private Constraints parse(List<String> lines) {
        return Constraints.ofMethod(
                method,
                lines.stream()
                        .map(line -> new SourceLine(line, KEY.file(), 1, 0))
                        .toList(),
                KEY);
    }

    private boolean holds(List<String> lines) {
        try {
            Constraints constraints = parse(lines);
            return examples.stream()
                    .allMatch(example -> constraints.violation(example.input()).isEmpty());
        } catch (UserInputException e) {
            return false;
        }
    }

    /** What the user must add before generated inputs can be trusted, although every sentence was translated. */
    private Optional<String> missing(List<String> lines) {
        for (Signature.Parameter parameter : method.parameters()) {
            String name = parameter.name();
            boolean text = parameter.type().isText();
            Pattern values = Pattern.compile(
                    text
                            ? "^" + name + "(\\[i](\\[\\w])?)? (in |matches \\[(?!\\^)(?!.*]\\.\\*$))"
                            : "^(?!#).*\\b" + name + "\\b(?!\\.length| is (?!a permutation))");
            boolean hasTwoValues = parameter.type().innermost().kind() == ValueType.Kind.BOOLEAN;
            if (!hasTwoValues
                    && lines.stream().noneMatch(line -> values.matcher(line).find())) {
                return Optional.of(
                        text
                                ? "The Constraints section does not say which characters " + name
                                        + " may contain; replace this line with one like: " + name + " matches [a-z]*"
                                : "The Constraints section gives no bounds for " + name
                                        + "; replace this line with one like: 1 <= " + name + " <= 100");
            }
        }
        Attempt largest = parse(lines).attempt(Extreme.MAX_RANDOM);
        if (largest.input() != null) {
            return Optional.empty();
        }
        return Optional.of("These lines are not enough to generate an input: "
                + largest.reason()
                        .replaceAll("^problem\\.yaml[:\\d]* | \\(problem\\.yaml line 1\\)", "")
                        .replaceAll("[\\p{C}\\p{Z}]+", " "));
    }
}
