package prejudge.tools.profile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Program;
import prejudge.run.process.Session;

/** Chooses the case to profile. */
final class ProfileCases {
    private ProfileCases() {}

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
