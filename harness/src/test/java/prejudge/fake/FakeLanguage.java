package prejudge.fake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.run.child.TestDraws;
import prejudge.run.lang.Explainer;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Language;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JvmExplainer;
import prejudge.run.process.Execution;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** A language whose programs are Java lambdas in the test's own JVM. A {@code .fake} file holds only the key of one. */
public final class FakeLanguage implements Language {
    private static final Map<String, Function<FakeRun.Call, FakeRun>> PROGRAMS = new ConcurrentHashMap<>();
    private static final Map<String, Function<Random, String>> GENERATORS = new ConcurrentHashMap<>();

    static String register(Function<FakeRun.Call, FakeRun> program) {
        String key = UUID.randomUUID().toString();
        PROGRAMS.put(key, program);
        return key;
    }

    static String registerGenerator(Function<Random, String> generator) {
        String key = UUID.randomUUID().toString();
        GENERATORS.put(key, generator);
        return key;
    }

    @Override
    public String name() {
        return "";
    }

    @Override
    public Kind kind() {
        return Kind.BUILT_IN;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("fake");
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return SafeFiles.hasExtension(path, "fake")
                ? Optional.of(new SourceCode(this, path, List.of(Source.read(path))))
                : Optional.empty();
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose) {
        String key = code.mainText();
        return new Program() {
            @Override
            public Runner fresh() {
                return runner(key, session.newFolder(), false);
            }

            @Override
            public Optional<Runner> warm(WarmUse use) {
                return Optional.of(runner(key, session.newFolder(), true));
            }

            @Override
            public Explainer explainer(Problem problem) {
                return new JvmExplainer(problem, flags -> fresh());
            }

            @Override
            public boolean recordsDraws() {
                return GENERATORS.containsKey(key);
            }
        };
    }

    @Override
    public SanitizedProgram compileSanitized(Session session, SourceCode code, Problem problem) {
        Program program = compile(session, code, null);
        return new SanitizedProgram() {
            @Override
            public Program program() {
                return program;
            }

            @Override
            public List<Finding> findings(Execution run) {
                return run.trace().equals("overflow")
                        ? List.of(new Finding("overflow", code.name(), 1, "it overflows"))
                        : List.of();
            }

            @Override
            public boolean ranOutOfStack(Execution run) {
                return false;
            }
        };
    }

    private static Runner runner(String key, Path folder, boolean warm) {
        Path stdout = folder.resolve("stdout");
        Path stderr = folder.resolve("stderr");
        return job -> {
            if (GENERATORS.containsKey(key)) {
                Object[] value = TestDraws.generate(job.arguments(), GENERATORS.get(key));
                return new Execution(
                        Execution.Ending.RETURNED, 0, 1, 0, -1, "", "", value, new long[0], stdout, stderr);
            }
            FakeRun run = PROGRAMS.get(key).apply(new FakeRun.Call(Files.readString(job.stdin()), warm, job.limits()));
            Files.deleteIfExists(stdout);
            Files.writeString(stdout, run.stdout());
            stderr.toFile().createNewFile();
            return new Execution(
                    run.ending(),
                    run.exitCode(),
                    run.timeMs(),
                    0,
                    run.memoryKb(),
                    run.trace(),
                    run.threadTrace(),
                    null,
                    new long[0],
                    stdout,
                    stderr);
        };
    }
}
