package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prejudge.io.SafeFiles;
import prejudge.problem.CaseOptions;
import prejudge.problem.Comparison;

/** Reads the options that cases inherit from {@code testdata.yaml}, {@code test_group.yaml} and their own YAML. */
final class GroupOptions {
    private static final String KEYS = "args output_validator_args output_validator_flags input_validator_args"
            + " input_validator_flags static_validator_args input_visualizer_args output_visualizer_args full_feedback"
            + " hint description max_score score_aggregation static_validation_score require_pass on_reject grading"
            + " grader_flags accept_score reject_score range scoring";

    private final Path root;
    private final CaseOptions base;
    private final boolean defaultValidator;
    private final UnaryOperator<Comparison> overrides;
    private final Map<Path, CaseOptions> byFolder = new HashMap<>();
    private final Set<String> unusedKeys = new TreeSet<>();

    /** The {@code overrides} are applied to the comparison of every group. */
    GroupOptions(Path root, CaseOptions base, boolean defaultValidator, UnaryOperator<Comparison> overrides) {
        this.root = root;
        this.base = base;
        this.defaultValidator = defaultValidator;
        this.overrides = overrides;
    }

    CaseOptions ofCase(Path input) throws IOException {
        String stem = SafeFiles.stem(input);
        CaseOptions options = ofFolder(SafeFiles.parent(input));
        if (!stem.equals("problem")) {
            options = apply(options, input.resolveSibling(stem + ".yaml"));
        }
        Path extras = input.resolveSibling(stem + ".files");
        Map<String, Path> files = new TreeMap<>();
        for (Path file : SafeFiles.filesBelow(extras)) {
            files.put(extras.relativize(file).toString(), file);
        }
        return new CaseOptions(
                options.comparison(),
                options.checkerArgs(),
                options.inputValidatorArgs(),
                options.programArgs(),
                files);
    }

    CaseOptions ofFolder(Path folder) throws IOException {
        CaseOptions options = byFolder.get(folder);
        if (options == null) {
            options = folder.equals(root) ? base : ofFolder(SafeFiles.parent(folder));
            options = apply(apply(options, folder.resolve("testdata.yaml")), folder.resolve("test_group.yaml"));
            byFolder.put(folder, options);
        }
        return options;
    }

    /** A note for each key about a group's verdict in the files read so far. These keys are not used. */
    List<String> notes() {
        return unusedKeys.stream()
                .map(key -> "'" + key + "' of a test group is not used; AC means that every case passed")
                .toList();
    }

    private CaseOptions apply(CaseOptions inherited, Path file) throws IOException {
        if (!file.toFile().exists()) {
            return inherited;
        }
        Yaml yaml = Yaml.read(file).allowOnly(KEYS);
        if (yaml.words("grading").orElse(List.of()).contains("custom")) {
            unusedKeys.add("grading");
        }
        if (!yaml.words("grader_flags").orElse(List.of()).isEmpty()) {
            unusedKeys.add("grader_flags");
        }
        Comparison comparison = inherited.comparison();
        List<String> checkerArgs = inherited.checkerArgs();
        String outputKey = eitherSpelling(yaml, "output");
        Optional<List<String>> flags = yaml.isMap(outputKey)
                ? yaml.map(outputKey).allowOnly("name flags").words("flags").or(() -> Optional.of(List.of()))
                : yaml.words(outputKey);
        if (flags.isPresent()) {
            checkerArgs = Stream.concat(base.checkerArgs().stream(), flags.get().stream())
                    .toList();
            if (defaultValidator) {
                comparison = yaml.key(outputKey).as(key -> base.comparison().withFlags(flags.get()));
                comparison = overrides.apply(comparison);
            }
        }
        return new CaseOptions(
                comparison,
                checkerArgs,
                inputArgs(yaml).orElse(inherited.inputValidatorArgs()),
                yaml.words("args").orElse(inherited.programArgs()),
                Map.of());
    }

    private static Optional<Map<String, List<String>>> inputArgs(Yaml yaml) {
        String key = eitherSpelling(yaml, "input");
        if (!yaml.isMap(key)) {
            return yaml.words(key).map(words -> Map.of(CaseOptions.EVERY_VALIDATOR, words));
        }
        Yaml each = yaml.map(key);
        if (key.endsWith("_flags") && each.keys().contains("name")) {
            // The legacy format names one validator, and gives its flags.
            return each.allowOnly("name flags")
                    .value("name")
                    .map(name -> Map.of(name.text(), each.words("flags").orElse(List.of())));
        }
        return Optional.of(each.keys().stream()
                .collect(Collectors.toMap(name -> name, name -> each.words(name).orElse(List.of()))));
    }

    private static String eitherSpelling(Yaml yaml, String side) {
        return side + (yaml.keys().contains(side + "_validator_args") ? "_validator_args" : "_validator_flags");
    }
}
