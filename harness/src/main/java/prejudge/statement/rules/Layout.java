package prejudge.statement.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way in which the variables may stand on the lines of an input.
 *
 * @param tests the name of the number of tests, which is alone on the first line; or empty
 */
record Layout(String tests, List<Row> rows) {
    /** One line, or with {@code repeat}, many lines of the same form. */
    record Row(Declaration.@Nullable Count repeat, List<Field> fields) {}

    /** One value, or with {@code count}, an array. */
    record Field(Declaration variable, Declaration.@Nullable Count count) {
        String text() {
            return variable.name() + (count == null ? "" : "[" + count.text() + "]");
        }
    }

    Layout with(Row row) {
        return new Layout(tests, Stream.concat(rows.stream(), Stream.of(row)).toList());
    }

    Stream<Field> fields() {
        return rows.stream().flatMap(row -> row.fields().stream());
    }

    Row rowOf(Declaration variable) {
        return rows.stream()
                .filter(row -> row.fields().stream().anyMatch(field -> field.variable() == variable))
                .findFirst()
                .orElseThrow();
    }

    /** Whether it has many values in one test. */
    boolean isList(Declaration variable) {
        Row row = rowOf(variable);
        return row.repeat() != null
                || row.fields().stream().anyMatch(field -> field.variable() == variable && field.count() != null);
    }

    /** The lines of the key {@code input}. */
    List<String> lines() {
        List<String> lines =
                new ArrayList<>(tests.isEmpty() ? List.of() : List.of(tests, "repeat " + tests + " tests:"));
        String indent = tests.isEmpty() ? "" : "  ";
        for (Row row : rows) {
            if (row.repeat() != null) {
                lines.add(indent + "repeat " + row.repeat().text() + ":");
            }
            lines.add(indent
                    + (row.repeat() == null ? "" : "  ")
                    + row.fields().stream().map(Field::text).collect(joining(" ")));
        }
        return lines;
    }
}
