package prejudge.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import prejudge.io.SafeFiles;
import prejudge.literal.Signature;
import prejudge.problem.Arena;
import prejudge.problem.Style;
import prejudge.statement.rules.Translation;

/**
 * A problem that has not been written to disk yet.
 *
 * @param limits by their keys in {@code problem.yaml}; one that is left out gets the arena's default
 * @param settings more keys for {@code problem.yaml}
 */
public record NewProblem(
        String title,
        String className,
        Arena arena,
        Style style,
        Map<String, BigDecimal> limits,
        Map<String, String> settings,
        List<Example> examples,
        Translation constraints) {
    public static final int DEFAULT_MEMORY_MB = 256;

    /** The core schema makes a title such as {@code ~} or {@code 2048} get quotes. Each value stays on one line. */
    private static final DumpSettings YAML = settings(FlowStyle.AUTO);

    private static final DumpSettings BLOCK_YAML = settings(FlowStyle.BLOCK);

    private static final String HINT =
            "# Describe the input to get generated tests and input validation; see docs/constraints.md. For example:\n";
    private static final String STDIN_EXAMPLE = """
            # input: |
            #   n
            #   a[n]
            # constraints: |
            #   1 <= n <= 10^5
            #   -10^9 <= a[i] <= 10^9
            """;

    /** The texts of one case's two files. */
    public record Example(String name, String input, String answer) {
        public void writeInto(Path problem) throws IOException {
            SafeFiles.create(problem.resolve("data/sample/" + name + ".in"), input.getBytes(UTF_8));
            SafeFiles.create(problem.resolve("data/sample/" + name + ".ans"), answer.getBytes(UTF_8));
        }
    }

    /** An empty stdin-style problem. */
    public static NewProblem named(String title, Arena arena) {
        return new NewProblem(
                title, Names.className(title), arena, Style.STDIN, Map.of(), Map.of(), List.of(), Translation.NONE);
    }

    private static DumpSettings settings(FlowStyle style) {
        return DumpSettings.builder()
                .setSchema(new CoreSchema())
                .setSplitLines(false)
                .setDefaultFlowStyle(style)
                .build();
    }

    public String folderName() {
        return Names.folder(title);
    }

    /** The problem of a solution file that exists. The file's name then finds the folder, or the key {@code class} does. */
    public NewProblem forSolution(String stem) {
        boolean isClass = SourceVersion.isName(stem) && !stem.contains(".");
        return new NewProblem(
                isClass ? title : stem,
                isClass ? stem : className,
                arena,
                style,
                limits,
                settings,
                examples,
                constraints);
    }

    /** The first problem with a name has no number. */
    public NewProblem numbered(int number) {
        String name = number == 1 ? className : className + number;
        return new NewProblem(title, name, arena, style, limits, settings, examples, constraints);
    }

    public String yaml() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("name", oneLine(title));
        keys.put("arena", arena.toString());
        keys.put("class", className);
        style.method().ifPresent(method -> keys.put("method", method.toString()));
        String start = new Dump(BLOCK_YAML).dumpToString(keys) + yamlOf(settings) + "limits: "
                + new Dump(YAML).dumpToString(allLimits());
        return start
                + (constraints.lines().isEmpty()
                        ? style.method().map(NewProblem::methodExample).orElse(HINT + STDIN_EXAMPLE)
                        : constraintsYaml());
    }

    public static String yamlOf(Map<String, String> settings) {
        Map<String, Object> keys = new TreeMap<>();
        settings.forEach((key, value) -> keys.put(key, value.equals("true") ? Boolean.TRUE : oneLine(value)));
        return keys.isEmpty() ? "" : new Dump(BLOCK_YAML).dumpToString(keys);
    }

    /** The keys {@code input} and {@code constraints}. They are comments if they may be wrong. */
    public String constraintsYaml() {
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put("input", blockOf(constraints.layout()));
        keys.put("constraints", blockOf(constraints.lines()));
        keys.values().removeIf(String::isEmpty);
        String yaml = keys.isEmpty() ? "" : new Dump(BLOCK_YAML).dumpToString(keys);
        return constraints.isUsable() || yaml.isEmpty()
                ? yaml
                : "# Check these lines, and then remove each #. They may be wrong: " + oneLine(constraints.doubt())
                        + "\n" + yaml.replaceAll("(?m)^", "# ");
    }

    /** The loader needs a block, and Dump writes one only if no line ends in a blank. */
    private static String blockOf(List<String> lines) {
        return lines.stream().map(line -> oneLine(line).stripTrailing() + "\n").collect(joining());
    }

    private Map<String, Number> allLimits() {
        Map<String, Number> all = new LinkedHashMap<>();
        all.put("time_limit", arena.defaultSeconds());
        all.put("memory", DEFAULT_MEMORY_MB);
        // Dump would write a whole BigDecimal with a !!float tag.
        limits.forEach((key, value) -> all.put(key, value.scale() > 0 ? value : value.toBigInteger()));
        return all;
    }

    private static String methodExample(Signature method) {
        StringBuilder example = new StringBuilder(HINT + "# constraints: |\n");
        for (Signature.Parameter parameter : method.parameters()) {
            boolean array = parameter.type().javaClass().isArray();
            String value = parameter.name() + (array ? "[i]" : "");
            if (array) {
                example.append("#   1 <= " + parameter.name() + ".length <= 50\n");
            }
            String rule = switch (parameter.type().toString().replace("[]", "")) {
                case "String" -> value + " matches [a-z]{1,50}";
                case "char" -> value + " matches [a-z]";
                default -> "1 <= " + value + " <= 100";
            };
            example.append("#   " + rule + "\n");
        }
        return method.parameters().isEmpty() ? "" : example.toString();
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ");
    }
}
