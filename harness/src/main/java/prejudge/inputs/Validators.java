package prejudge.inputs;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.grade.JuryProgram;
import prejudge.io.Countdown;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.CaseOptions;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.run.lang.Compilation;
import prejudge.run.lang.Languages;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Session;

/** A problem's input validators: its constraints, and its programs. */
public final class Validators implements Closeable {
    private static final String ROLE = "input validator";
    private static final int VALID = 42;
    private static final Pattern TESTLIB = Pattern.compile("#\\s*include\\s*[<\"][^\\n]*testlib\\.h");
    private static final int MAX_INPUT_BYTES = 256 << 20;

    private final @Nullable Constraints constraints;

    private final List<Validator> validators = new ArrayList<>();
    private final List<Path> unsupported = new ArrayList<>();
    private final Path input;
    private final KillLimits limits;

    /** The best result that an input can get. */
    private Validity ifNotRejected = Validity.VALID;

    /**
     * One program.
     *
     * @param testlib whether exit code 0 also means valid. Some packages have a testlib that is changed to exit with 42
     * @param files the data files of its own folder, which it finds in its working folder
     */
    private record Validator(JuryProgram program, boolean testlib, Map<String, Path> files) {}

    public Validators(Session session, Problem problem) throws IOException {
        constraints = problem.constraints();
        input = session.newFolder().resolve("input");
        limits = KillLimits.ofWallTime(Math.max(60, problem.limits().jurySeconds()));
        for (Path path : problem.inputValidators()) {
            if (!Files.exists(path)) {
                throw new UserInputException(
                        path, "is missing, and it is the package's validator; download the package again");
            }
            SourceCode code = Languages.read(path).orElse(null);
            if (code == null) {
                unsupported.add(path);
                continue;
            }
            Compilation compilation = code.tryToCompile(session, new Purpose.Jury(problem, Style.STDIN));
            if (compilation instanceof Compilation.Compiled compiled) {
                JuryProgram program = new JuryProgram(ROLE, code, compiled.program());
                boolean testlib = problem.format() == Problem.Format.POLYGON || program.mentions(TESTLIB);
                validators.add(new Validator(program, testlib, dataFiles(path)));
            } else {
                ifNotRejected = new Validity(Validity.Status.UNKNOWN, JuryProgram.whyUnusable(ROLE, code, compilation));
            }
        }
    }

    /** Stops the command if a validator does not compile. */
    public Validators requireUsable() {
        ifNotRejected.isValid();
        return this;
    }

    private static Map<String, Path> dataFiles(Path validator) throws IOException {
        return SafeFiles.filesBelow(validator).stream()
                .filter(file -> !file.equals(validator) && !Languages.isSource(SafeFiles.name(file)))
                .collect(Collectors.toMap(file -> validator.relativize(file).toString(), file -> file));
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

    /** The input is cleaned as it is for a solution. */
    public Validity validate(TestCase test) throws IOException {
        TextFiles.copyClean(test.input(), input);
        return validateCopy(test.options());
    }

    /** Validates the file without cleaning it, because an invalid input may be wrong only in its line ends. */
    public Validity validateAsItIs(TestCase test) throws IOException {
        Files.copy(test.input(), input, StandardCopyOption.REPLACE_EXISTING);
        return validateCopy(test.options());
    }

    /** For an input that was generated from the constraints, and so meets them already. False if the time ends first. */
    synchronized boolean programsAccept(String text, CaseOptions options, Countdown time) throws IOException {
        if (!hasPrograms()) {
            return ifNotRejected.isValid();
        }
        Files.writeString(input, text);
        Validity validity =
                runPrograms(options, KillLimits.ofWallTime(Math.min(limits.wallSeconds(), time.secondsLeft())));
        return !(time.isOver() && validity.status() == Validity.Status.UNKNOWN) && validity.isValid();
    }

    private Validity validateCopy(CaseOptions options) throws IOException {
        Optional<String> violation =
                constraints == null ? Optional.empty() : constraints.violation(TextFiles.read(input, MAX_INPUT_BYTES));
        return violation.isPresent()
                ? new Validity(Validity.Status.INVALID, violation.get())
                : runPrograms(options, limits);
    }

    private Validity runPrograms(CaseOptions options, KillLimits allowed) throws IOException {
        for (Validator validator : validators) {
            JuryProgram program = validator.program();
            List<String> arguments = new ArrayList<>(options.argsFor(program.path()));
            arguments.addAll(options.programArgs());
            Map<String, Path> files = new HashMap<>(validator.files());
            files.putAll(options.files());
            Execution run = program.runner().run(new Job(input, Job.asArguments(arguments), files, allowed));
            if (run.ending().isTimeOut()) {
                return new Validity(Validity.Status.UNKNOWN, program.failure(run));
            }
            boolean saysValid = run.ending() == Execution.Ending.EXITED && run.exitCode() == VALID;
            if (!saysValid && !(validator.testlib() && run.isClean())) {
                return new Validity(
                        Validity.Status.INVALID,
                        SafeFiles.name(program.path()) + " rejects it: " + reasonOf(validator, run));
            }
        }
        return ifNotRejected;
    }

    private static String reasonOf(Validator validator, Execution run) throws IOException {
        String said = (run.trace() + run.threadTrace() + "\n" + run.errors() + "\n" + TextFiles.head(run.stdout(), 300))
                .strip();
        int wanted = validator.testlib() ? 0 : VALID;
        return said.isEmpty() ? "exit code " + run.exitCode() + ", not " + wanted : said;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(validators.stream().map(Validator::program).toArray(JuryProgram[]::new));
    }
}
