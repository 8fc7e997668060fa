package prejudge.diagnose;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import prejudge.check.ExtremeInputs;
import prejudge.io.UserInputException;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseResult;
import prejudge.judge.Verdict;
import prejudge.lang.Program;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.process.Session;

/** Chooses the case to profile. */
public final class ProfileCases {
    private ProfileCases() {}

    /** The stored cases and the extreme inputs. */
    public static List<TestCase> all(Session session, Problem problem, Consumer<String> notes) throws IOException {
        List<TestCase> cases = new ArrayList<>(problem.cases());
        cases.addAll(extremes(session, problem, notes).besides(problem.cases()));
        return problem.withCases(cases).requireCases().cases();
    }

    /** The stored cases that match {@code name}, or else that file in the folder, or else the extreme inputs that match. */
    public static List<TestCase> named(
            Session session, Problem problem, String name, Path folder, Consumer<String> notes) throws IOException {
        List<TestCase> chosen =
                problem.cases().stream().filter(TestCase.matching(name)).toList();
        Path file = folder.resolve(name);
        if (!chosen.isEmpty()) {
            return chosen;
        }
        if (Files.isRegularFile(file)) {
            return List.of(problem.newCase(name, file, Origin.GIVEN));
        }
        List<TestCase> extremes = extremes(session, problem, notes).cases();
        chosen = extremes.stream().filter(TestCase.matching(name)).toList();
        if (!chosen.isEmpty()) {
            return chosen;
        }
        String stored = problem.cases().isEmpty()
                ? ""
                : ", or a case such as " + problem.cases().get(0).name();
        String generated = extremes.isEmpty()
                ? ""
                : ", or one of " + extremes.stream().map(TestCase::name).collect(joining(", "));
        throw new UserInputException("--case " + name + " matches no case and is not a file; give the path of an input"
                + stored + generated);
    }

    private static ExtremeInputs extremes(Session session, Problem problem, Consumer<String> notes) throws IOException {
        ExtremeInputs extremes = ExtremeInputs.of(session, problem);
        extremes.notes().forEach(notes);
        return extremes;
    }

    /** The largest inputs run first, and the first case that exceeds the time or memory limit ends the search. */
    static TestCase slowest(Session session, Problem problem, Program program, List<TestCase> cases)
            throws IOException {
        TestCase slowest = cases.get(0);
        if (cases.size() == 1) {
            return slowest;
        }
        List<TestCase> largestFirst = new ArrayList<>(cases);
        largestFirst.sort(
                Comparator.comparingLong(test -> -test.input().toFile().length()));
        double slowestMs = -1;
        try (CaseJudge judge = new CaseJudge(session, problem, program)) {
            for (TestCase test : largestFirst) {
                CaseResult result = judge.judgeAlone(test);
                if (result.verdict() == Verdict.JE) {
                    throw new UserInputException("case " + test.name() + ": " + result.message());
                }
                if (result.verdict() == Verdict.TLE || result.verdict() == Verdict.MLE) {
                    return test;
                }
                if (result.timeMs() > slowestMs) {
                    slowestMs = result.timeMs();
                    slowest = test;
                }
            }
        }
        return slowest;
    }
}
