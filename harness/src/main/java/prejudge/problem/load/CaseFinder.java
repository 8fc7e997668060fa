package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import prejudge.io.NaturalOrder;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.CaseOptions;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.manifest.Manifest;

/** Pairs inputs with answers below a folder. A file that looks like data is never ignored silently. */
final class CaseFinder {
    private static final long MAX_CASE_BYTES = 2L << 30;
    private static final int MAX_FILES = 200_000;
    private static final Set<String> NOT_CASES = Set.of(
            "generators",
            "submissions",
            "input_validators",
            "input_format_validators",
            "output_validator",
            "output_validators",
            "problem_statement",
            "statement",
            "attachments",
            "target",
            "data/invalid_input",
            "data/invalid_inputs",
            "data/invalid_output",
            "data/invalid_outputs",
            "data/valid_output",
            "data/valid_outputs",
            "data/invalid_answer",
            "data/bad");

    private final Path root;
    private final Problem.Format format;
    private final Manifest manifest;
    private final Map<String, List<CaseFile>> byKey = new TreeMap<>();
    private final Map<String, Path> unnamed = new TreeMap<>();
    private final Set<Object> ancestors = new HashSet<>();
    private final List<String> ignored = new ArrayList<>();
    private int seen;

    CaseFinder(Path root, Problem.Format format, Manifest manifest) {
        this.manifest = manifest;
        this.root = root;
        this.format = format;
    }

    List<TestCase> find(GroupOptions groups, List<String> notes) throws IOException {
        List<TestCase> cases = new ArrayList<>();
        for (Manifest.Test test : manifest.existingTests()) {
            requireUsable(test.input());
            requireUsable(test.answer());
            CaseOptions options = groups.ofFolder(root).withJuryArgs(test.arguments());
            cases.add(TestCase.stored(test.name(), test.input(), test.answer(), options));
        }
        scan(format.isIcpc() ? root.resolve("data") : root, format.isIcpc() ? "data/" : "");
        addUnnamedInputs(notes);
        if (!ignored.isEmpty()) {
            notes.add("not used as cases, because the package format ignores names with other characters than"
                    + " letters, digits, '_', '.' and '-', or with a '-' at the start: " + firstNames(ignored));
        }
        for (List<CaseFile> files : byKey.values()) {
            if (files.stream().filter(CaseFile::isInput).count() <= 1) {
                cases.add(pair(files, groups));
                continue;
            }
            // A.in and a.in are two different cases.
            Map<String, List<CaseFile>> byExactKey = files.stream().collect(Collectors.groupingBy(CaseFile::key));
            for (List<CaseFile> exact : byExactKey.values()) {
                cases.add(pair(exact, groups));
            }
        }
        cases.sort(Comparator.comparing(TestCase::name, NaturalOrder::compare));
        return cases;
    }

    private void scan(Path folder, String prefix) throws IOException {
        Path real = folder.toRealPath();
        if (!ancestors.add(real)) {
            throw new FileSystemLoopException(UserInputException.show(folder));
        }
        for (Path entry : SafeFiles.list(folder)) {
            String name = SafeFiles.name(entry);
            if (++seen > MAX_FILES) {
                throw new UserInputException(
                        root, "contains more than " + MAX_FILES + " files; give the folder of one problem");
            }
            if (manifest.notCases().contains(entry)) {
                continue;
            }
            if (format.ignores(entry)) {
                ignored.add(prefix + name);
            } else if (Files.isDirectory(entry)) {
                if (!NOT_CASES.contains(prefix + name)
                        && !name.endsWith(".files")
                        && !(prefix + name).endsWith("/generators/hunted")) {
                    scan(entry, prefix + name + "/");
                }
            } else if (!prefix.isEmpty() && ProblemRoot.describesProblem(name)) {
                throw new UserInputException(
                        root,
                        "contains other problems, such as " + prefix
                                + "; give one of them, and unpack it first if it is in a zip");
            } else if (!isCompiledProgram(entry)) {
                classify(entry, (prefix.startsWith("data/") ? prefix.substring("data/".length()) : prefix) + name);
            }
        }
        ancestors.remove(real);
    }

    private void classify(Path path, String relative) {
        CaseFile file = CaseFile.of(path, relative);
        if (file != null) {
            add(file);
        } else if (CaseFile.isData(SafeFiles.name(path))) {
            unnamed.put(relative, path);
        }
    }

    private void add(CaseFile file) {
        byKey.computeIfAbsent(file.key().toLowerCase(Locale.ROOT), key -> new ArrayList<>())
                .add(file);
    }

    /** A file with no role in its name is an input if an answer has the same name, or if its name is a number. */
    private void addUnnamedInputs(List<String> notes) {
        List<String> left = new ArrayList<>();
        unnamed.forEach((relative, path) -> {
            String key = CaseFile.withoutText(relative);
            List<CaseFile> waiting = byKey.get(key.toLowerCase(Locale.ROOT));
            if (waiting != null
                    ? waiting.stream().noneMatch(CaseFile::isInput)
                    : SafeFiles.name(path).matches("\\d+")) {
                add(new CaseFile(path, true, key, key));
            } else {
                left.add(relative);
            }
        });
        if (!left.isEmpty()) {
            notes.add("not used as cases, because their names do not say whether they are inputs or answers: "
                    + firstNames(left));
        }
    }

    private static String firstNames(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(5, names.size())))
                + (names.size() > 5 ? " and " + (names.size() - 5) + " more" : "");
    }

    private TestCase pair(List<CaseFile> files, GroupOptions groups) throws IOException {
        List<CaseFile> inputs = new ArrayList<>();
        List<Path> answers = new ArrayList<>();
        for (CaseFile file : files) {
            requireUsable(file.path());
            if (file.isInput()) {
                inputs.add(file);
            } else if (files.size() == 2 || !isOnlyAnOutput(file.path())) {
                answers.add(file.path());
            }
        }
        if (inputs.isEmpty()) {
            throw new UserInputException(files.get(0).path(), "is an answer with no input; add the input or remove it");
        }
        Path input = inputs.get(0).path();
        if (inputs.size() > 1) {
            throw ambiguous(input, inputs.get(1).path(), "input");
        }
        for (Path other : answers) {
            if (Files.mismatch(answers.get(0), other) >= 0) {
                throw ambiguous(answers.get(0), other, "answer");
            }
        }
        return TestCase.stored(
                inputs.get(0).name(), input, answers.isEmpty() ? null : answers.get(0), groups.ofCase(input));
    }

    private static void requireUsable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new UserInputException(file, "is a broken link or is not a regular file; fix or remove it");
        }
        if (Files.size(file) > MAX_CASE_BYTES) {
            throw new UserInputException(file, "is over the limit of 2 GB for a case; remove or split it");
        }
    }

    /** Beside an answer, a package's .out is only shown in the statement, and cpbooster's .out1 is the last run's output. */
    private boolean isOnlyAnOutput(Path file) {
        return format.isIcpc()
                ? SafeFiles.hasExtension(file, "out")
                : SafeFiles.name(file).matches("(?i).*\\.out\\d+");
    }

    private static UserInputException ambiguous(Path one, Path other, String role) {
        return new UserInputException(
                one,
                "is ambiguous: " + UserInputException.show(other) + " could be the same case's " + role
                        + "; remove or rename one");
    }

    private static boolean isCompiledProgram(Path file) {
        return SafeFiles.name(file).equals("a.out")
                && !Files.exists(file.resolveSibling("a.in"))
                && Files.isExecutable(file);
    }
}
