package prejudge.tools.sanitize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Settings;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Program;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.Source;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

@Tag("slow")
class SanitizerTest {
    private static final Pattern EXPECTED = Pattern.compile("// (overflow|narrowing|shift|identity): (.*)");
    private static final Job JOB = Job.ofProgram(null, List.of(), KillLimits.ofWallTime(60));

    private Path folder;
    private Session session;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        session = new Session();
    }

    @AfterEach
    void close() {
        session.close();
    }

    /** Each line of these programs that must be reported ends with its finding, as a comment. */
    @ParameterizedTest
    @CsvSource({"mistakes,8", "correct,8", "correct,17", "modern,17"})
    void reportsTheMarkedLinesAndKeepsTheOutput(String name, String level) throws Exception {
        String text;
        try (InputStream in = getClass().getResourceAsStream(name + ".txt")) {
            text = new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
        List<Finding> expected = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher mark = EXPECTED.matcher(lines.get(i));
            if (mark.find()) {
                expected.add(new Finding(mark.group(1), "Main.java", i + 1, mark.group(2)));
            }
        }
        Problem problem = problem(Map.of(Setting.LANGUAGE_LEVEL, level), "");
        SourceCode code = code(text);
        try (Sanitizer sanitizer = Sanitizer.require(session, problem, code)) {
            Sanitizer.Result result = sanitizer.check(problem.cases().get(0));
            assertThat(result.findings()).containsExactlyInAnyOrderElementsOf(expected);
            assertThat(result.finished()).isTrue();
        }
        SanitizedProgram sanitized = code.language().compileSanitized(session, code, problem);
        assertThat(sanitized.program().warm(Program.WarmUse.MANY_CASES)).isPresent();
        assertThat(output(sanitized.program())).isEqualTo(output(code.compileSolution(session, problem)));
    }

    @Test
    void findingsSurviveEveryEndingAndBelongToOneRun() throws Exception {
        SourceCode code =
                code("""
                public class Main {
                    static int deep(int n) { return deep(n) + 1; }
                    public static void main(String[] args) throws Exception {
                        int how = System.in.read();
                        if (how == 'a') return;
                        Thread thread = new Thread(() -> Library.square(how * 1000));
                        thread.start();
                        thread.join();
                        int late = how * 100_000_000;
                        if (how == 'b') System.exit(3);
                        if (how == 'c') throw new IllegalStateException();
                        if (how == 'd') deep(0);
                        while (how == 'e') {}
                    }
                }
                """, new Source("Library.java", "class Library {\nstatic int square(int n) { return n * n; } }"));
        Problem problem =
                problem(Map.of(Setting.TIME_LIMIT, "0.3", Setting.STACK_LIMIT, "1"), "b", "c", "c", "a", "d", "e");
        List<String> results = new ArrayList<>();
        try (Sanitizer sanitizer = Sanitizer.require(session, problem, code)) {
            for (var test : problem.cases()) {
                Sanitizer.Result result = sanitizer.check(test);
                results.add(result.findings().stream()
                                .map(finding -> finding.file() + ":" + finding.line())
                                .toList()
                        + " " + result.finished());
            }
        }
        String both = "[Library.java:2, Main.java:9] ";
        assertThat(results)
                .containsExactly(both + true, both + true, both + true, "[] true", both + false, both + false);
    }

    @Test
    void checksAMethod() throws Exception {
        Problem problem = problem(Map.of(Setting.METHOD, "int twice(int n)"), "2000000000");
        assertThat(messages(problem, "public class Main { public int twice(int n) { return n + n; } }"))
                .containsExactly("`n + n` overflows int: 2000000000 + 2000000000");
    }

    @Test
    void checksAnInteractiveSolution(@TempDir Path jury) throws Exception {
        Path interactor = Files.writeString(jury.resolve("Jury.java"), """
                public class Jury { public static void main(String[] args) throws Exception {
                    System.out.println("d"); System.in.read(); System.exit(42); } }
                """);
        Problem problem = problem(Map.of(Setting.INTERACTOR, interactor.toString(), Setting.CONVENTION, "icpc"), "");
        assertThat(messages(problem, """
                public class Main { public static void main(String[] args) throws Exception {
                    int n = System.in.read(); System.out.println(n * 30000000); } }
                """)).containsExactly("`n * 30000000` overflows int: 100 * 30000000");
    }

    @Test
    void aWrongProgramIsACompileErrorAndATooLongOneIsRefused() throws Exception {
        Problem problem = problem(Map.of(), "");
        String program = "public class Main { public static void main(String[] args) { int n = 0; %s } }";
        assertThatThrownBy(() -> messages(problem, program.formatted("n += m;")))
                .isInstanceOf(CompileError.class)
                .hasMessageContaining("n += m;");
        assertThatThrownBy(() -> messages(problem, program.formatted("n++;\n".repeat(7000))))
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining("--sanitize cannot add its checks (code too large)");
    }

    private List<String> messages(Problem problem, String text) throws IOException, CompileError {
        try (Sanitizer sanitizer = Sanitizer.require(session, problem, code(text))) {
            return sanitizer.check(problem.cases().get(0)).findings().stream()
                    .map(Finding::message)
                    .toList();
        }
    }

    private static String output(Program program) throws IOException {
        try (Runner runner = program.fresh()) {
            Execution run = runner.run(JOB);
            assertThat(run.succeeded()).as(run.trace()).isTrue();
            return Files.readString(run.stdout());
        }
    }

    private SourceCode code(String text, Source... library) {
        List<Source> sources = new ArrayList<>(List.of(new Source("Main.java", text)));
        sources.addAll(List.of(library));
        return JavaLanguage.code(folder.resolve("Main.java"), sources);
    }

    private Problem problem(Map<Setting<?>, String> flags, String... inputs) throws IOException {
        for (int i = 0; i < inputs.length; i++) {
            Files.writeString(folder.resolve(i + ".in"), inputs[i]);
            Files.writeString(folder.resolve(i + ".ans"), "0\n");
        }
        return ProblemLoader.load(folder, Settings.of(flags), session::newFolder);
    }
}
