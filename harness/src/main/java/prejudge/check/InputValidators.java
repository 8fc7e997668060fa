package prejudge.check;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.lang.Languages;
import prejudge.lang.Purpose;
import prejudge.lang.SourceCode;
import prejudge.problem.CaseOptions;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.Session;

/** A problem's input validators: its constraints, and its programs. */
public final class InputValidators implements Closeable {
    private static final int VALID = 42;
    private static final int MAX_INPUT_BYTES = 256 << 20;

    private final @Nullable Constraints constraints;

    private final Map<Path, JuryProgram> validators = new LinkedHashMap<>();
    private final List<Path> unsupported = new ArrayList<>();
    private final Path input;
    private final KillLimits limits;

    public InputValidators(Session session, Problem problem) throws IOException {
        constraints = problem.constraints();
        input = session.newFolder().resolve("input");
        limits = KillLimits.ofWallTime(Math.max(60, problem.limits().jurySeconds()));
        for (Path path : problem.inputValidators()) {
            Optional<SourceCode> code = Languages.read(path);
            if (code.isPresent()) {
                validators.put(
                        path, new JuryProgram(session, "input validator", code.get(), new Purpose.Jury(Style.STDIN)));
            } else {
                unsupported.add(path);
            }
        }
    }

    public boolean isEmpty() {
        return constraints == null && !hasPrograms();
    }

    private boolean hasPrograms() {
        return !validators.isEmpty();
    }

    /** The {@code ?} lines of the constraints, if there is no program to check them. */
    public List<String> unchecked() {
        return constraints == null || hasPrograms() ? List.of() : constraints.unchecked();
    }

    /** The validators in a language that cannot be run, such as Checktestdata. */
    public List<Path> unsupported() {
        return unsupported;
    }

    /**
     * The message of the first validator that rejects this input, if any. The input is cleaned as it is for a solution.
     */
    public Optional<String> validationError(Path file, CaseOptions options) throws IOException {
        TextFiles.copyClean(file, input, false);
        Optional<String> violation = violation();
        return violation.isPresent() ? violation : programError(options);
    }

    /** For an input that was generated from the constraints, and so meets them already. */
    public boolean programsAccept(String text, CaseOptions options) throws IOException {
        if (hasPrograms()) {
            Files.writeString(input, text);
        }
        return programError(options).isEmpty();
    }

    private Optional<String> violation() throws IOException {
        return constraints == null ? Optional.empty() : constraints.violation(TextFiles.read(input, MAX_INPUT_BYTES));
    }

    /** Validates the file without cleaning it, because an invalid input may be wrong only in its line ends. */
    public boolean rejectsAsItIs(Path file, CaseOptions options) throws IOException {
        Files.copy(file, input, StandardCopyOption.REPLACE_EXISTING);
        return violation().isPresent() || programError(options).isPresent();
    }

    private Optional<String> programError(CaseOptions options) throws IOException {
        for (Map.Entry<Path, JuryProgram> validator : validators.entrySet()) {
            List<String> arguments = new ArrayList<>(options.argsFor(validator.getKey()));
            arguments.addAll(options.programArgs());
            Execution run =
                    validator.getValue().attempt(new Job(input, Job.asArguments(arguments), options.files(), limits));
            if (run.ending().isTimeOut()) {
                throw validator.getValue().failure(run);
            }
            if (run.ending() != Execution.Ending.EXITED || run.exitCode() != VALID) {
                String said = (run.trace() + run.threadTrace() + "\n" + run.errors() + "\n"
                                + TextFiles.head(run.stdout(), 300))
                        .strip();
                return Optional.of(SafeFiles.name(validator.getKey()) + " rejects it: "
                        + (said.isEmpty() ? "exit code " + run.exitCode() + ", not 42" : said));
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(validators.values().toArray(JuryProgram[]::new));
    }
}
