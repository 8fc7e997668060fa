package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Environment;
import prejudge.run.process.Execution;
import prejudge.run.process.Session;

/**
 * A C or C++ solution with the compiler's AddressSanitizer and UndefinedBehaviorSanitizer.
 *
 * @param ownFiles the names of the solution's files; a finding is shown at its first line in one of them
 */
record SanitizedCppProgram(Program program, String mainFile, Set<String> ownFiles) implements SanitizedProgram {
    private static final List<String> FLAGS =
            List.of("-O1", "-g", "-fsanitize=address,undefined", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS");
    private static final Map<String, String> ENVIRONMENT = Map.of(
            "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:color=never",
            "UBSAN_OPTIONS", "print_stacktrace=1:color=never");

    /** The checks make the frames and the allocations larger, and freed memory is kept for a time. */
    private static final int MEMORY_FACTOR = 2;

    private static final int OWN_MEMORY_MB = 512;
    private static final int STACK_MB = 512;

    private static final String UNDEFINED = ": runtime error: ";
    private static final String ADDRESS = "ERROR: AddressSanitizer: ";
    private static final Pattern ASSERTION = Pattern.compile("Assertion .* failed|what\\(\\): .*");

    static SanitizedCppProgram compile(Session session, SourceCode code, Problem problem)
            throws CompileError, Unavailable, IOException {
        // An error in the solution itself is CE.
        Purpose purpose = new Purpose.Solution(problem);
        code.language().compile(session, code, purpose);
        CppCompiler compiler = new CppCompiler(session, code, purpose);
        Path binary;
        try {
            binary = compiler.solution(problem, STACK_MB, FLAGS).binary();
        } catch (CompileError e) {
            throw new Unavailable(
                    code.path(),
                    "--sanitize needs the compiler's sanitizer libraries (libasan and libubsan); install them, or run"
                            + " without it: " + e.getMessage());
        }
        int memoryMb = MEMORY_FACTOR * problem.limits().memoryMb() + OWN_MEMORY_MB;
        Supervisor supervisor = new Supervisor(
                compiler.supervisor(),
                List.of(binary.toString()),
                Environment.ofSolution(problem.setup()).with(ENVIRONMENT),
                new Supervisor.Resources(problem.limits().millis(), memoryMb, STACK_MB, -1),
                new CppFailures(0));
        return new SanitizedCppProgram(
                new SupervisedProgram(session, supervisor, false, List.of()),
                code.files().get(0).name(),
                SourceFiles.submitted(code).values().stream()
                        .map(SafeFiles::name)
                        .collect(Collectors.toSet()));
    }

    @Override
    public List<Finding> findings(Execution run) throws IOException {
        List<String> lines = errors(run).lines().toList();
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.contains(UNDEFINED)) {
                String message = line.substring(line.indexOf(UNDEFINED) + UNDEFINED.length());
                findings.add(locate(kindOf(message), message.replaceAll(" 0x\\p{XDigit}{6,}", ""), lines, i));
            } else if (line.contains(ADDRESS) && !line.contains(ADDRESS + "stack-overflow")) {
                String error =
                        line.substring(line.indexOf(ADDRESS) + ADDRESS.length()).replaceFirst("(:| on | \\().*", "");
                findings.add(
                        switch (error) {
                            case "ABRT" -> locate("assertion", assertionBefore(lines, i), lines, i);
                            case "FPE" -> locate("undefined", "division by zero", lines, i);
                            default -> locate("memory", "invalid memory access: " + error, lines, i);
                        });
            }
        }
        return findings;
    }

    private static String kindOf(String message) {
        if (message.contains("shift")) {
            return "shift";
        }
        if (message.contains("cannot be represented")) {
            return "overflow";
        }
        return message.matches(".*(out of bounds|null pointer|insufficient space).*") ? "memory" : "undefined";
    }

    private static String assertionBefore(List<String> lines, int report) {
        return lines.subList(Math.max(0, report - 4), report).stream()
                .flatMap(line -> ASSERTION.matcher(line).results())
                .map(match -> "aborted: " + match.group().replaceAll(" +", " "))
                .findFirst()
                .orElse("aborted");
    }

    /** Searches the report that starts at this line. Without a symbolizer there is no place, and the line is 0. */
    private Finding locate(String kind, String message, List<String> lines, int start) {
        for (int i = start; i < lines.size() && (i == start || !lines.get(i).contains(UNDEFINED)); i++) {
            for (String file : ownFiles) {
                // The first line of a report may follow the program's own text on the same line.
                String pattern = "(?:[ /\\\\]|(?=.*" + UNDEFINED + "))" + Pattern.quote(file) + ":(\\d{1,9})";
                Matcher place = Pattern.compile(pattern).matcher(lines.get(i));
                if (place.find()) {
                    return new Finding(kind, file, Integer.parseInt(place.group(1)), message);
                }
            }
        }
        return new Finding(kind, mainFile, 0, message);
    }

    @Override
    public boolean ranOutOfStack(Execution run) throws IOException {
        return errors(run).contains(ADDRESS + "stack-overflow");
    }

    private static String errors(Execution run) throws IOException {
        return new String(Files.readAllBytes(run.stderr()), UTF_8);
    }
}
