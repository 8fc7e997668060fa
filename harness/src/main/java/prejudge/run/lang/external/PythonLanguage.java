package prejudge.run.lang.external;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import prejudge.io.Platform;
import prejudge.io.SafeFiles;
import prejudge.problem.ExtraLimits;
import prejudge.problem.NativeRules;
import prejudge.problem.Problem;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Environment;
import prejudge.run.process.Session;

/** Python 3. */
public final class PythonLanguage implements Language {
    private static final Set<String> EXTENSIONS = Set.of("py", "py3");
    private static final Pattern PYTHON_2 = Pattern.compile("#!.*(python2|pypy2)");
    private static final int SYNTAX_ERROR = 3;

    @Override
    public String name() {
        return "Python";
    }

    @Override
    public Set<String> extensions() {
        return EXTENSIONS;
    }

    @Override
    public Problem withOwnLimits(Problem problem) {
        return new ExtraLimits(3, 2, 2, 32).addTo(problem);
    }

    @Override
    public Kind kind() {
        return Kind.INTERPRETED;
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return SourceFiles.read(this, path);
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose)
            throws CompileError, Unavailable, IOException {
        SourceFiles.check(code, purpose);
        Path main = mainFile(code, purpose.problem());
        String found = Platform.WINDOWS
                ? Tools.require(code.path(), "python", "py")
                : Tools.require(code.path(), "python3", "pypy3");
        if (!(purpose instanceof Purpose.Solution solution)) {
            String python = interpreter(check(session, found, List.of()), found);
            // -B keeps Python from writing __pycache__ into the user's folder.
            return new CommandProgram(session, Tools.withWideLimits(List.of(python, "-B", main.toString())));
        }
        Problem problem = solution.problem();
        String python = checkSyntax(session, code, found, problem);
        Environment environment = Environment.ofSolution(problem.setup())
                .with(problem.setup().debug() ? Map.of("LOCAL", "true") : Map.of());
        if (!problem.setup().debug() && !Files.isDirectory(code.path())) {
            // The arena gets one file, so it must not import another one that is beside it.
            main = Files.copy(main, session.newFolder().resolve(SafeFiles.name(main)));
        }
        List<String> parent = Platform.WINDOWS
                ? List.of()
                : List.of(
                        python,
                        "-I",
                        "-S",
                        Tools.unpack(session, "supervisor.py").toString());
        // -E ignores variables such as PYTHONUNBUFFERED, which would hide a missing flush.
        List<String> command = new ArrayList<>(List.of(python, "-B", "-E", "-X", "utf8"));
        command.addAll(NativeRules.words(problem.setup().arena().nativeRules().pythonFlags()));
        command.add(main.toString());
        PythonFailures failures = new PythonFailures(SafeFiles.parent(main));
        Supervisor supervisor =
                new Supervisor(parent, command, environment, Supervisor.Resources.of(problem), failures);
        boolean definesOnlineJudge = environment.added().containsKey("ONLINE_JUDGE");
        return SupervisedProgram.of(session, code, supervisor, definesOnlineJudge, List.of());
    }

    private static Path mainFile(SourceCode code, Problem problem) throws Unavailable, IOException {
        List<Path> scripts = SourceFiles.find(code.path(), EXTENSIONS);
        for (Path script : scripts) {
            if (SourceFiles.relativeName(code, script).equals(problem.setup().className())) {
                return script;
            }
        }
        if (scripts.size() > 1 && !SourceFiles.isMain(scripts.get(0))) {
            throw new Unavailable(code.path(), "has several Python files; rename the main one to __main__.py");
        }
        return scripts.get(0);
    }

    private static CommandProgram.Build check(Session session, String python, List<Path> scripts) throws IOException {
        List<String> command = new ArrayList<>(List.of(python, "-I", "-W", "ignore", "-X", "utf8"));
        command.add(Tools.unpack(session, "check_syntax.py").toString());
        scripts.forEach(script -> command.add(script.toString()));
        return CommandProgram.build(session, command, Map.of());
    }

    /** The interpreter itself. The one on the PATH may be a slow script that only starts it. */
    private static String interpreter(CommandProgram.Build check, String found) {
        return check.exitCode() != 0 || check.output().isEmpty() ? found : check.output();
    }

    /** Returns the interpreter. */
    private static String checkSyntax(Session session, SourceCode code, String python, Problem problem)
            throws CompileError, Unavailable, IOException {
        CommandProgram.Build check = check(session, python, SourceFiles.find(code.path(), EXTENSIONS));
        // In the legacy package format, a submission without a #! line may be Python 2.
        boolean mayBeOld = problem.format() == Problem.Format.ICPC_LEGACY
                && code.path().toAbsolutePath().startsWith(problem.folder().resolve("submissions"));
        if (PYTHON_2.matcher(code.mainText()).lookingAt()
                || (mayBeOld && check.errors().contains("Missing parentheses in call to"))) {
            throw new Unavailable(code.path(), "is Python 2, which is not supported; convert it to Python 3");
        }
        if (check.exitCode() != 0 && check.exitCode() != SYNTAX_ERROR) {
            throw Tools.broken(code.path(), python, check.errors());
        }
        check.requireSuccess();
        return interpreter(check, python);
    }
}
