package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.bench.Bench;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.lang.CompileError;
import prejudge.lang.java.JavaLanguage;
import prejudge.problem.load.Flags;
import prejudge.problem.load.Workspace;

/** {@code mvn verify}: judges each problem, and confirms the time limit of those that pass with the JMH gate. */
public final class VerifyBuild {
    private VerifyBuild() {}

    /** One case or one gate, for Maven to report as a test. {@code failure} is empty if it passed. */
    public record Check(String name, String failure) {}

    /**
     * Bad input is returned in the result, so that it fails the build like any other failure.
     *
     * @param here the folder in which Maven was started
     * @param problem the value of {@code -Dproblem}, or null if it was not given; {@code solution} likewise
     */
    public static Results<BenchSolution.Item> run(
            Path here, Path checkout, @Nullable String problem, @Nullable String solution, Progress progress) {
        try {
            return BenchSolution.run(
                            select(here, checkout, problem, solution),
                            new Bench.Options(Bench.Depth.GATE, null),
                            progress)
                    .results();
        } catch (UserInputException | IOException | CompileError e) {
            return new Results<>(List.of(), Map.of("the input", UserInputException.messageOf(e)));
        }
    }

    /** A problem may be one of the checkout's. A named solution is only looked for from {@code here}. */
    private static Selection select(Path here, Path checkout, @Nullable String problem, @Nullable String solution)
            throws IOException {
        if (solution != null && !JavaLanguage.isJava(Path.of(solution))) {
            throw new UserInputException("-Dsolution " + (solution.isBlank() ? "is empty" : "is not a .java file")
                    + "; give a file, as in \"-Dsolution=Mine.java\", or leave it out");
        }
        if (problem != null && (problem.isBlank() || JavaLanguage.isJava(Path.of(problem)))) {
            throw new UserInputException("-Dproblem " + (problem.isBlank() ? "is empty" : "is a .java file")
                    + "; give a folder or a name in testdata/, as in -Dproblem=awordgame");
        }
        Workspace own = new Workspace(here);
        Path file = own.identify(Stream.ofNullable(solution).toList()).solution();
        boolean hasProblem = own.root().isPresent() || (problem != null && Files.exists(here.resolve(problem)));
        List<String> arguments = Stream.concat(Stream.ofNullable(file).map(Path::toString), Stream.ofNullable(problem))
                .toList();
        return new Selection(hasProblem ? here : checkout, arguments, Flags.NONE);
    }

    /** In a build, any verdict but AC is a failure. */
    public static List<Check> checks(Results<BenchSolution.Item> result) {
        List<Check> checks = new ArrayList<>();
        for (Concluded<BenchSolution.Item> concluded : result.items()) {
            BenchSolution.Item item = concluded.result();
            RunResult run = item.run();
            String name = SafeFiles.name(run.problem().location());
            if (run.cases().isEmpty()) {
                checks.add(new Check(name + " compiles", run.verdict() + ": " + run.message()));
            }
            run.cases().forEach(each -> checks.add(new Check(name + " " + each.name(), failureOf(name, each))));
            if (item.bench() != null) {
                checks.add(new Check(
                        name + " JMH gate", failureOf(name, item.bench().failure())));
            }
        }
        result.refused().forEach((name, message) -> checks.add(new Check(name + " loads", message)));
        return checks;
    }

    private static String failureOf(String problem, @Nullable CaseResult result) {
        return result == null || result.verdict() == Verdict.AC
                ? ""
                : result.verdict() + " on " + problem + " " + result.name() + ": " + result.message();
    }
}
