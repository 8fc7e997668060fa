package prejudge.judge;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import prejudge.problem.TestCase;

/** The slowest warm case so far. While it is light, a spare core times it fresh, so that the end need not wait. */
final class Slowest implements Closeable {
    private final List<TestCase> cases;
    private final Lane beside;
    private final double lightMs;
    private final Background background = new Background(1);
    private int index = -1;
    private double warmMs = -1;
    private int started = -1;
    private @Nullable Future<CaseResult> fresh;

    Slowest(List<TestCase> cases, Lane beside, double lightMs) {
        this.cases = cases;
        this.beside = beside;
        this.lightMs = lightMs;
    }

    void offer(int candidate, double timeMs) throws IOException {
        if (timeMs > warmMs) {
            index = candidate;
            warmMs = timeMs;
        }
        if (started != index
                && warmMs <= lightMs / 2
                && (fresh == null || (fresh.isDone() && isLightPass(Background.await(fresh))))) {
            started = index;
            TestCase test = cases.get(index);
            fresh = background.start(() -> beside.judge(test));
        }
    }

    /** Returns when the spare core is free, so that a case can run alone. */
    void awaitIdle() throws IOException {
        background.awaitIdle();
    }

    /** Fresh results by index: the slowest case's, and that of a case which did not pass lightly on the spare core. */
    Map<Integer, CaseResult> retime(Lane alone) throws IOException {
        Map<Integer, CaseResult> results = new TreeMap<>();
        CaseResult early = fresh == null ? null : Background.await(fresh);
        if (early != null && !isLightPass(early)) {
            results.put(started, alone.judge(cases.get(started)));
        } else if (early != null && started == index) {
            results.put(index, early);
        }
        if (index >= 0 && !results.containsKey(index)) {
            results.put(index, alone.judge(cases.get(index)));
        }
        return results;
    }

    private boolean isLightPass(CaseResult result) {
        return result.verdict().isClean() && result.timeMs() <= lightMs;
    }

    @Override
    public void close() throws IOException {
        background.close();
        beside.close();
    }
}
