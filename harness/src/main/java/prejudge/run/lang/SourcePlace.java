package prejudge.run.lang;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a solution. {@code file} is the name of its source file. */
public record SourcePlace(String file, int line) {
    /** The first line of this program that a trace names, as in {@code Main.java:12}. */
    public static Optional<SourcePlace> firstIn(String trace, SourceCode program) {
        String names = program.files().stream()
                .map(source -> Pattern.quote(source.name()))
                .collect(joining("|"));
        Matcher found = Pattern.compile("(?<![\\w.])(" + names + "):(\\d{1,7})").matcher(trace);
        return !names.isEmpty() && found.find()
                ? Optional.of(new SourcePlace(found.group(1), Integer.parseInt(found.group(2))))
                : Optional.empty();
    }

    /** Empty if the program has no such line. */
    public String textIn(SourceCode program) {
        return program.files().stream()
                .filter(source -> source.name().equals(file))
                .flatMap(source -> source.text().lines().skip(Math.max(0, line - 1)))
                .findFirst()
                .orElse("")
                .strip();
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
