package prejudge.problem.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.io.DidYouMean;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Checking;
import prejudge.problem.Problem;

/** Reads the keys and folders of the ICPC package format, and refuses the parts that are not supported. */
public final class IcpcPackage {
    static final String KEYS = "problem_format_version type name uuid version credits author source source_url license"
            + " rights_owner embargo_until limits keywords languages allow_file_writing constants validation"
            + " validator_flags scoring grading libraries";
    static final String LIMIT_KEYS = "time_limit time_multiplier time_safety_margin time_multipliers time_resolution"
            + " memory output code compilation_time compilation_memory validation_time validation_memory"
            + " validation_output validation_passes";

    public static final String USES_CONSTANTS =
            "uses the package's constants, which are not supported; replace them with their values";

    /** Prejudge writes none of these, so they show that a folder came from elsewhere. */
    private static final List<String> PACKAGE_ONLY_KEYS = List.of(
            "uuid",
            "version",
            "credits",
            "author",
            "source",
            "license",
            "rights_owner",
            "embargo_until",
            "keywords",
            "languages",
            "validation");

    private static final List<String> PACKAGE_ONLY_FILES =
            List.of("problem_statement", "statement", ".timelimit", "domjudge-problem.ini");

    private final Path folder;
    private final Yaml yaml;
    private final Set<String> kinds = new HashSet<>();
    private final Path iniFile;
    private final Properties ini = new Properties();

    IcpcPackage(Path folder, Yaml yaml) throws IOException {
        this.folder = folder;
        this.yaml = yaml;
        iniFile = folder.resolve("domjudge-problem.ini");
        if (Files.exists(iniFile)) {
            // A backslash is plain text in an INI file.
            Properties asWritten = new Properties();
            asWritten.load(new StringReader(TextFiles.read(iniFile, 1 << 20).replace("\\", "\\\\")));
            asWritten.forEach((key, value) -> ini.put(key.toString().toLowerCase(Locale.ROOT), value));
        }
        readKinds("type", List.of("pass-fail", "interactive"));
        readKinds("validation", List.of("default", "custom", "interactive"));
        for (String included : List.of("include/java", "include/default")) {
            if (Files.exists(folder.resolve(included))) {
                throw new UserInputException(
                        folder.resolve(included), "files included with submissions are not supported");
            }
        }
        refuseConstantsInUse();
    }

    private void readKinds(String key, List<String> supported) {
        for (String kind : yaml.words(key).orElse(List.of())) {
            if (List.of("scoring", "score", "multi-pass", "submit-answer").contains(kind)) {
                throw yaml.key(key).error(kind + " problems are not supported, so this one is not judged");
            }
            if (!supported.contains(kind)) {
                throw yaml.key(key)
                        .error("unknown " + key + " '" + kind + "'; " + DidYouMean.suggestion(kind, supported));
            }
            kinds.add(kind);
        }
    }

    private void refuseConstantsInUse() throws IOException {
        Set<String> names = yaml.map("constants").keys();
        for (Path file : names.isEmpty() ? List.<Path>of() : SafeFiles.filesBelow(folder)) {
            String where = folder.relativize(file).toString();
            if (where.matches("(input|output)_validator.*|data.*\\.yaml")
                    && usesConstant(Files.readString(file, ISO_8859_1), names)) {
                throw new UserInputException(file, USES_CONSTANTS);
            }
        }
    }

    /** Whether a text holds one of the {@code constants} of {@code problem.yaml}. */
    public static boolean usesConstant(String text, Set<String> names) {
        return names.stream().anyMatch(name -> text.contains("{{" + name + "}}") || text.contains("{{" + name + "."));
    }

    /** Whether the folder has the layout of a package. */
    boolean isPresent() {
        return Files.isDirectory(folder.resolve("data"))
                && Stream.of("problem.yaml", ".timelimit", "domjudge-problem.ini", "problem_statement")
                        .anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    /** Whether it has a key or a file that only a real package has. */
    boolean hasOwnParts() {
        return !Collections.disjoint(yaml.keys(), PACKAGE_ONLY_KEYS)
                || PACKAGE_ONLY_FILES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    /** Names the parts that could change a verdict in the arena, but are not used here. */
    List<String> notes(OutputPrograms programs) throws IOException {
        List<String> notes = new ArrayList<>();
        if (Files.exists(folder.resolve("static_validator"))) {
            notes.add("static_validator/ is not run, so the arena may still reject the source code");
        }
        List<String> languages = yaml.words("languages").orElse(List.of("all"));
        if (!languages.contains("all")) {
            notes.add("'languages' is not checked here; the arena accepts only " + String.join(", ", languages));
        }
        if (!yaml.value("allow_file_writing").map(ConfigValue::isTrue).orElse(true)) {
            notes.add("'allow_file_writing' is not checked here; in the arena the solution cannot write files");
        }
        for (Path included : SafeFiles.list(folder.resolve("include"))) {
            if (SafeFiles.name(included).matches("c|cpp.*|python3.*")) {
                notes.add("the files of include/" + SafeFiles.name(included) + " are not added to a solution");
            }
        }
        if (programs.isEmpty()
                && !SafeFiles.list(folder.resolve("output_validators")).isEmpty()) {
            notes.add("output_validators/ is not used, because problem.yaml does not say 'validation: custom'");
        }
        if (kinds.contains("interactive") && programs.checker() != null && programs.interactor() == null) {
            notes.add("the problem is interactive, but only a checker is given, so it runs with no interactor");
        }
        for (String key : List.of("special_compare", "special_run")) {
            // DOMjudge calls its default programs "compare" and "run".
            iniValue(key)
                    .filter(name -> !key.equals("special_" + name.text()))
                    .ifPresent(name -> notes.add(key + " names '" + name.text()
                            + "', a program on the DOMjudge server, which is not run here"
                            + (programs.isEmpty() ? "; give it with --checker or --interactor" : "")));
        }
        return notes;
    }

    private Optional<ConfigValue> iniValue(String key) {
        return Optional.ofNullable(ini.getProperty(key))
                .map(text -> text.replaceAll(";.*|['\"]", "").strip())
                .filter(text -> !text.isEmpty())
                .map(text -> new ConfigValue(text, UserInputException.show(iniFile), folder));
    }

    /** The input validators, without the headers and notes that lie beside them. */
    List<Path> inputValidators() throws IOException {
        List<Path> validators = new ArrayList<>(SafeFiles.list(folder.resolve("input_validators")));
        validators.addAll(SafeFiles.list(folder.resolve("input_format_validators")));
        validators.removeIf(path -> !isProgram(path) || format().ignores(path));
        return validators;
    }

    private static boolean isProgram(Path path) {
        return !SafeFiles.name(path).matches(".*\\.(h|hpp|md|txt)");
    }

    Problem.Format format() {
        return yaml.value("problem_format_version")
                .map(version -> switch (version.text().replaceFirst("-(draft|icpc)$", "")) {
                    case "legacy" -> Problem.Format.ICPC_LEGACY;
                    case "2023-07", "2025-09" -> Problem.Format.ICPC_2025;
                    default ->
                        throw version.error("format '" + version.text() + "' is not supported; use legacy or 2025-09");
                })
                .orElse(Problem.Format.ICPC_LEGACY);
    }

    boolean isInteractive() {
        return kinds.contains("interactive");
    }

    /** The package's own checker or interactor. */
    OutputPrograms outputPrograms(Problem.Format format) throws IOException {
        boolean hasOwnFolder = Files.exists(folder.resolve("output_validator"));
        List<Path> programs = hasOwnFolder
                ? List.of(folder.resolve("output_validator"))
                : SafeFiles.list(folder.resolve("output_validators"));
        if (programs.isEmpty() && kinds.contains("custom") && !isInteractive()) {
            throw new UserInputException(
                    folder,
                    "needs its own output validator, but has none; add it under output_validator/, or give --checker FILE");
        }
        boolean declared = isInteractive() || kinds.contains("custom") || hasOwnFolder;
        if (programs.isEmpty() || (!declared && format == Problem.Format.ICPC_LEGACY)) {
            return OutputPrograms.NONE;
        }
        if (programs.stream().filter(IcpcPackage::isProgram).count() > 1) {
            throw new UserInputException(
                    folder.resolve("output_validators"),
                    "several output validators are not supported; give the one to use with --checker FILE");
        }
        Path program = programs.size() > 1 ? folder.resolve("output_validators") : programs.get(0);
        return isInteractive()
                ? new OutputPrograms(null, program, Checking.Convention.ICPC)
                : new OutputPrograms(program, null, Checking.Convention.ICPC);
    }

    /** The limit that DOMjudge's own file states, or else {@code .timelimit}. */
    Optional<ConfigValue> timeLimitFile() throws IOException {
        Path plain = folder.resolve(".timelimit");
        Optional<ConfigValue> stated = iniValue("timelimit");
        if (stated.isEmpty() && Files.exists(plain)) {
            return Optional.of(new ConfigValue(
                    TextFiles.read(plain, 1 << 20).strip(), UserInputException.show(plain) + ":1:1", folder));
        }
        return stated;
    }

    Problem.Inference inference() {
        Yaml limits = yaml.map("limits");
        Yaml multipliers = limits.map("time_multipliers").allowOnly("ac_to_time_limit time_limit_to_tle");
        double multiplier = multipliers
                .value("ac_to_time_limit")
                .or(() -> limits.value("time_multiplier"))
                .map(configured -> configured.number(1, 1000, ""))
                .orElse(format() == Problem.Format.ICPC_LEGACY ? 5.0 : 2.0);
        return new Problem.Inference(
                multiplier,
                limits.value("time_resolution")
                        .map(configured -> configured.number(0.001, 60, " (seconds)"))
                        .orElse(1.0));
    }
}
