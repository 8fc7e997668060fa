package prejudge.tools.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.OutputFile;
import prejudge.grade.Verdict;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.process.Execution;
import prejudge.run.process.Session;

/**
 * Compares the solutions' outputs on the inputs that have no answer. A difference does not show which solution is
 * wrong, so both get a warning.
 */
final class OutputAgreement {
    private OutputAgreement() {}

    static void compare(Session session, Problem problem, List<SolutionTimer> timers) throws IOException {
        SolutionTimer first = timers.get(0);
        List<SolutionTimer> agreeing = new ArrayList<>(timers.subList(1, timers.size()));
        Path answer = session.newFolder().resolve("answer");
        for (TestCase test : first.slowestFirst()) {
            if (test.answer() != null || agreeing.isEmpty() || !writeAnswer(problem, first.judge(), test, answer)) {
                continue;
            }
            for (SolutionTimer other : List.copyOf(agreeing)) {
                CaseResult result = other.judge().judgeAlone(test.withAnswer(answer));
                if (result.verdict() == Verdict.WA || result.verdict() == Verdict.JE) {
                    String warning =
                            "the outputs differ on " + test.name() + ", which has no answer; with the output of "
                                    + UserInputException.show(first.code().path()) + " as the answer, "
                                    + UserInputException.show(other.code().path()) + " gets " + result.verdict() + ": "
                                    + result.headline();
                    first.warn(warning);
                    other.warn(warning);
                    agreeing.remove(other);
                }
            }
        }
    }

    private static boolean writeAnswer(Problem problem, CaseJudge judge, TestCase test, Path answer)
            throws IOException {
        Execution run =
                judge.judgeAlone(test).verdict().isClean() ? judge.alone().last() : null;
        if (run != null) {
            Files.writeString(answer, OutputFile.textOf(problem, run));
        }
        return run != null;
    }
}
