package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.literal.Signature;

/** Applies {@link SentencePatterns} to sentences. An empty result means that some part was not understood. */
public final class SentenceReader {
    private static final int MAX_LENGTH = 400;
    private static final int MAX_CLAUSES = 2000;
    private static final Pattern SEPARATOR = Pattern.compile(",? (?:and|but|where) |[.,] ");
    private static final Pattern SUBJECT = Pattern.compile("([A-Z]\\{[^}]*}(?:,? (?:and )?[A-Z]\\{[^}]*})*) (is|has) ");

    private final Map<String, List<String>> known = new HashMap<>();

    private SentenceReader() {}

    /** The constraint lines of each sentence. */
    public static List<List<String>> readAll(Signature method, List<String> sentences) {
        Terms terms = new Terms(method);
        List<List<String>> coded = Aliases.resolve(
                sentences.stream().map(sentence -> read(sentence, terms)).toList());
        return IntStream.range(0, coded.size())
                .mapToObj(at -> coded.get(at).stream()
                        .map(line -> line.equals("#") ? "# " + sentences.get(at) : terms.restore(line))
                        .toList())
                .toList();
    }

    /** The constraint lines, which still have the codes of {@link Terms}. */
    private static List<String> read(String sentence, Terms terms) {
        if (sentence.length() > MAX_LENGTH) {
            return List.of();
        }
        return terms.mark(sentence).stream()
                .map(reading -> new SentenceReader().clause(normalize(reading)))
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static String normalize(String marked) {
        String text = marked;
        for (SentencePatterns.Row row : SentencePatterns.PHRASES) {
            String before;
            do {
                before = text;
                text = row.pattern().matcher(text).replaceAll(row.result());
            } while (!text.equals(before));
        }
        return text;
    }

    private List<String> clause(String text) {
        List<String> lines = known.get(text);
        if (lines == null) {
            lines = known.size() > MAX_CLAUSES ? List.of() : byRows(text);
            lines = lines.isEmpty() && known.size() <= MAX_CLAUSES ? bySplitting(text) : lines;
            known.put(text, lines);
        }
        return lines;
    }

    private List<String> byRows(String text) {
        for (SentencePatterns.Row row : SentencePatterns.CLAUSES) {
            Matcher match = row.pattern().matcher(text);
            if (!match.matches()) {
                continue;
            }
            StringBuilder results = new StringBuilder();
            match.appendReplacement(results, row.result());
            List<List<String>> parts = new ArrayList<>();
            for (String result : results.toString().split(" ;; ")) {
                parts.add(result.startsWith("> ") ? clause(result.substring(2)) : List.of(Terms.unmark(result)));
            }
            if (!parts.contains(List.of())) {
                return parts.stream().flatMap(List::stream).toList();
            }
        }
        return List.of();
    }

    /** Two clauses. The second may leave out the subject, or the subject and the verb, of the first. */
    private List<String> bySplitting(String text) {
        for (Matcher separator = SEPARATOR.matcher(text); separator.find(); ) {
            String first = text.substring(0, separator.start());
            String second = text.substring(separator.end());
            List<String> left = clause(first);
            if (left.isEmpty()) {
                continue;
            }
            List<String> right = clause(second);
            Matcher subject = SUBJECT.matcher(first);
            boolean oneSubject = subject.lookingAt() && !SUBJECT.matcher(first).find(subject.end());
            if (right.isEmpty() && oneSubject && second.matches("(is|has|starts) .*")) {
                right = clause(subject.group(1) + " " + second);
            } else if (right.isEmpty() && oneSubject && second.matches("(at|above|below|not) .*")) {
                right = clause(subject.group() + second);
            }
            if (!right.isEmpty()) {
                return Stream.concat(left.stream(), right.stream()).toList();
            }
        }
        return List.of();
    }
}
