package prejudge.fuzz;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.cases.GeneratedCases;
import prejudge.diagnose.Sanitizer;
import prejudge.judge.CaseJudge;
import prejudge.judge.CaseRunner;
import prejudge.lang.Finding;
import prejudge.lang.Program;
import prejudge.problem.TestCase;
import prejudge.process.Runner;
import prejudge.process.Session;

/**
 * The programs of one stress test, which its rounds and its shrinking both use.
 *
 * @param worker null if the solution cannot use the warm JVM
 * @param sanitizer null without {@code --sanitize}
 */
record StressTools(
        Session session,
        Program program,
        Generator generator,
        GeneratedCases cases,
        CaseJudge judge,
        @Nullable Runner worker,
        @Nullable Sanitizer sanitizer) {
    @Nullable
    CaseRunner warmRunner(CaseJudge owner) {
        return worker == null ? null : owner.warmRunner(worker, owner.maxWarmMs());
    }

    List<Finding> findingsOn(TestCase test) throws IOException {
        return sanitizer == null ? List.of() : sanitizer.check(test).findings();
    }
}
