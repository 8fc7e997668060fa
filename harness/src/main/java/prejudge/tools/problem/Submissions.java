package prejudge.tools.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import prejudge.io.Glob;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.load.ConfigValue;
import prejudge.problem.load.IcpcPackage;
import prejudge.problem.load.Yaml;

/** The programs in a package's {@code submissions/}, with what {@code submissions.yaml} says about each. */
final class Submissions {
    private static final Set<String> KNOWN_KEYS = Set.of(
            "permitted", "required", "use_for_time_limit", "authors", "language", "entrypoint", "model_solution");
    private static final Set<String> LANGUAGES = Set.of("java", "c", "cpp", "python3");

    private final Problem problem;
    private final Path root;
    private final Yaml rules;

    /** @param name such as {@code accepted/Main.java} */
    record Submission(
            String name,
            Path path,
            List<ExpectedVerdicts> expectations,
            @Nullable String entryPoint) {
        /** The problem as this submission gets it. */
        Problem in(Problem problem) {
            return entryPoint == null ? problem : problem.withEntryPoint(entryPoint);
        }

        boolean setsTimeLimit() {
            return expectations.stream().anyMatch(ExpectedVerdicts::setsTimeLimit);
        }
    }

    Submissions(Problem problem) throws IOException {
        this.problem = problem;
        root = problem.folder().resolve("submissions");
        rules = Yaml.read(root.resolve("submissions.yaml"));
    }

    List<Submission> all() throws IOException {
        List<Submission> all = new ArrayList<>();
        for (Path folder : SafeFiles.list(root)) {
            for (Path path : SafeFiles.list(folder)) {
                String name = SafeFiles.name(folder) + "/" + SafeFiles.name(path);
                all.add(new Submission(
                        name,
                        path,
                        ExpectedVerdicts.of(problem, rules, SafeFiles.name(folder), SafeFiles.name(path)),
                        valueFor(name, "entrypoint").orElse(null)));
            }
        }
        return all;
    }

    /** A message for each pattern of {@code submissions.yaml} that has keys which are not used. */
    List<String> unsupportedRules() {
        List<String> messages = new ArrayList<>();
        for (String glob : rules.keys()) {
            Set<String> others = new TreeSet<>(rules.map(glob).keys());
            others.removeAll(KNOWN_KEYS);
            if (!others.isEmpty()) {
                messages.add("under " + glob + ", not supported: " + String.join(", ", others));
            }
        }
        return messages;
    }

    /** Why a submission is not run, whatever its code is. */
    Optional<String> whySkipped(Submission submission) throws IOException {
        if (problem.format().ignores(submission.path())
                || problem.format().ignores(SafeFiles.parent(submission.path()))) {
            return Optional.of("the package format ignores a file with such a name");
        }
        Set<String> constants = Yaml.read(problem.folder().resolve("problem.yaml"))
                .map("constants")
                .keys();
        for (Path file : constants.isEmpty() ? List.<Path>of() : SafeFiles.filesBelow(submission.path())) {
            if (IcpcPackage.usesConstant(Files.readString(file, ISO_8859_1), constants)) {
                return Optional.of("it " + IcpcPackage.USES_CONSTANTS);
            }
        }
        return valueFor(submission.name(), "language")
                .filter(language -> !LANGUAGES.contains(language))
                .map(language -> "'language: " + language + "' is not supported");
    }

    private Optional<String> valueFor(String name, String key) {
        return rules.keys().stream()
                .filter(glob -> Glob.withinNames(glob).matches(name))
                .flatMap(glob -> rules.map(glob).value(key).stream())
                .map(ConfigValue::text)
                .findFirst();
    }
}
