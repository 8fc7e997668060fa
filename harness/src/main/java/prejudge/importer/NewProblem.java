package prejudge.importer;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prejudge.problem.Arena;
import prejudge.problem.Style;

/**
 * A problem that has not been written to disk yet.
 *
 * @param settings more keys for {@code problem.yaml}
 */
public record NewProblem(
        String title,
        String className,
        Arena arena,
        Style style,
        Map<String, String> limits,
        Map<String, String> settings,
        List<Example> examples) {

    /** The texts of one case's two files. */
    public record Example(String name, String input, String answer) {}

    /** An empty stdin-style problem. */
    public static NewProblem named(String title) {
        return new NewProblem(
                title,
                Names.className(title),
                Arena.ICPC,
                Style.STDIN,
                new TreeMap<>(Map.of("time_limit", "2", "memory", "256")),
                Map.of(),
                List.of());
    }

    String folderName() {
        return Names.folder(title);
    }

    NewProblem numbered(int number) {
        return new NewProblem(title, className + number, arena, style, limits, settings, examples);
    }

    String yaml() {
        StringBuilder yaml = new StringBuilder(
                "name: " + scalar(title) + "\narena: " + arena + "\nclass: " + scalar(className) + "\n");
        String method = style.match(stdin -> "", each -> "method: " + each.signature() + "\n", interactive -> "");
        yaml.append(method);
        new TreeMap<>(settings)
                .forEach((key, value) ->
                        yaml.append(key).append(": ").append(scalar(value)).append('\n'));
        return yaml.append(limits.entrySet().stream()
                        .sorted(Comparator.comparing(limit -> !limit.getKey().equals("time_limit")))
                        .map(limit -> limit.getKey() + ": " + limit.getValue())
                        .collect(joining(", ", "limits: {", "}\n")))
                .toString();
    }

    private static String scalar(String text) {
        boolean plain = text.matches("[A-Za-z][\\w./-]*( [\\w./-]+)*") && !text.equalsIgnoreCase("null");
        return plain
                ? text
                : "'" + text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ").replace("'", "''") + "'";
    }
}
