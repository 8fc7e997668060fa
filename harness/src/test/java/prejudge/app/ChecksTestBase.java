package prejudge.app;

import static prejudge.fake.FakeRun.prints;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.inputs.Kept;
import prejudge.inputs.store.CaseReview;
import prejudge.run.lang.SourceCode;
import prejudge.verify.Check;
import prejudge.verify.Rounds;
import prejudge.verify.Verification;

/** A problem whose answer is the sum of n numbers, and the checks of {@code verify} on fake programs. */
public abstract class ChecksTestBase extends FakeTestBase {
    protected static final Function<FakeRun.Call, FakeRun> RIGHT = call -> prints(sum(call));
    protected static final Rounds FEW = Rounds.exactly(60);

    protected static long sum(FakeRun.Call call) {
        return LongStream.of(call.numbers()).skip(1).sum();
    }

    protected static Function<FakeRun.Call, FakeRun> rightUnless(Predicate<FakeRun.Call> when, FakeRun otherwise) {
        return call -> when.test(call) ? otherwise : RIGHT.apply(call);
    }

    protected static boolean isLarge(FakeRun.Call call) {
        return call.numbers()[0] > 500;
    }

    protected static boolean hasThree(FakeRun.Call call) {
        return LongStream.of(call.numbers()).skip(1).anyMatch(value -> value == 3);
    }

    @BeforeEach
    void writeProblem() throws IOException {
        example("data/sample/1", "2\n1 5", 6);
        constraints("");
    }

    protected void constraints(String more) throws IOException {
        write(
                "problem.yaml",
                "class: Main\ninput: |\n  n\n  a[n]\nconstraints: |\n  1 <= n <= 600\n  1 <= a[i] <= 1000\n" + more);
    }

    protected Verification verify(Function<FakeRun.Call, FakeRun> solution, Check... checks) throws Exception {
        return verify(program("Main", solution), List.of(checks));
    }

    /** All the checks of the build. */
    protected Verification verifyAll(Function<FakeRun.Call, FakeRun> solution) throws Exception {
        return verify(program("Main", solution), CheckLists.build());
    }

    private Verification verify(SourceCode solution, List<Check> checks) throws Exception {
        Opened opened = new Opened(session, CaseReview.of(session, problem(), solution), solution, false);
        return opened.verify(
                checks, CheckLists.BUILD_BUDGET, opened.destination(null), Kept.NOTHING, null, new Progress() {});
    }
}
