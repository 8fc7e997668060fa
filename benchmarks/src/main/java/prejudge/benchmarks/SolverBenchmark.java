package prejudge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.RunnerException;
import prejudge.literal.Signature;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.problem.TestCase;
import prejudge.problem.load.MethodCases;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Settings;
import prejudge.run.child.MemoryClassLoader;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.Javac;
import prejudge.run.process.Session;

/** One source file, warm, on a set of cases. Its answers are checked once before it is timed. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SolverBenchmark {
    @Param("")
    public String source;

    @Param("")
    public String problem;

    @Param("*")
    public String cases;

    private final PrintStream realOut = System.out;
    private final List<Callable<Object>> calls = new ArrayList<>();

    @Setup
    public void load() throws Exception {
        try (Session session = new Session()) {
            Problem chosen = ProblemLoader.load(Path.of(problem), Settings.NONE, session::newFolder)
                    .select(cases);
            Source text = Source.read(Path.of(source));
            Class<?> type = new MemoryClassLoader(
                            Javac.compile(List.of(text), Runtime.version().feature())
                                    .classes())
                    .loadClass(text.stem());
            for (TestCase test : chosen.cases()) {
                Style style = chosen.style();
                Callable<Object> call = style instanceof Style.Method method
                        ? methodOf(type, method.signature(), MethodCases.arguments(test, method.signature()))
                        : mainOf(type, Files.readAllBytes(test.input()));
                if (test.answer() != null
                        && !call.call()
                                .equals(
                                        style instanceof Style.Method method
                                                ? MethodCases.result(test, method.signature())
                                                : Files.readString(test.answer()))) {
                    throw new IllegalStateException(source + " is wrong on " + test.name());
                }
                calls.add(call);
            }
        }
    }

    private Callable<Object> mainOf(Class<?> type, byte[] input) throws NoSuchMethodException {
        Method main = type.getMethod("main", String[].class);
        return () -> {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output, true, UTF_8));
            main.invoke(null, (Object) new String[0]);
            System.setOut(realOut);
            return output.toString(UTF_8).replace("\r", "");
        };
    }

    private static Callable<Object> methodOf(Class<?> type, Signature signature, List<Object> arguments)
            throws NoSuchMethodException {
        Method method = type.getMethod(
                signature.name(),
                signature.parameters().stream()
                        .map(each -> each.type().javaClass())
                        .toArray(Class<?>[]::new));
        Constructor<?> constructor = type.getConstructor();
        return () -> method.invoke(
                constructor.newInstance(),
                arguments.stream()
                        .map(value -> value instanceof String[] words ? words.clone() : value)
                        .toArray());
    }

    @Benchmark
    public void solve(Blackhole results) throws Exception {
        for (Callable<Object> call : calls) {
            results.consume(call.call());
        }
    }

    static double millis(Path source, Path problem, String cases) throws RunnerException {
        return Benchmarks.score(Benchmarks.options(SolverBenchmark.class)
                // Otherwise the solution that allocates faster would pay for the first use of each memory page.
                .jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch")
                .param("source", source.toString())
                .param("problem", problem.toString())
                .param("cases", cases));
    }
}
