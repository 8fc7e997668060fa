package prejudge.tools.paste;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prejudge.grade.CaseResult;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.io.Countdown;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/** Judges all the samples, and then the other cases from the smallest input up, until one fails or the time is over. */
public final class QuickCases {
    /** The time is checked only between groups of cases, which may run in parallel. */
    private static final int GROUP = 4;

    private QuickCases() {}

    public static RunResult judge(Session session, Problem problem, SourceCode solution, Duration time)
            throws IOException {
        List<TestCase> cases = problem.cases().stream()
                .sorted(Comparator.comparing(
                        test -> isSample(test) ? -1 : test.input().toFile().length()))
                .toList();
        int samples = (int) cases.stream().filter(QuickCases::isSample).count();
        List<CaseResult> results = new ArrayList<>();
        Countdown countdown = new Countdown(time.toNanos() / 1e9);
        RunResult last;
        do {
            int from = results.size();
            List<TestCase> group = cases.subList(from, Math.min(cases.size(), Math.max(samples, from + GROUP)));
            last = Judge.run(session, problem.withCases(group), solution, Judge.Mode.FRESH, Judge.Listener.NONE);
            results.addAll(last.cases());
        } while (last.verdict().isClean() && results.size() < cases.size() && !countdown.isOver());
        return new RunResult(
                problem.withCases(cases.subList(0, results.size())),
                last.solution(),
                List.copyOf(results),
                last.remarks(),
                last.unjudged(),
                last.message());
    }

    private static boolean isSample(TestCase test) {
        return test.origin() == Origin.SAMPLE;
    }
}
