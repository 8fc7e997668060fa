package prejudge.tools.bench;

import java.lang.management.ManagementFactory;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Measures the bytes that the call allocates. JMH's own profiler would also count the preparation of each call. */
public final class Allocation implements InternalProfiler {
    static final String LABEL = "allocation";

    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final AtomicLong BYTES = new AtomicLong();
    private static final AtomicLong CALLS = new AtomicLong();

    static long soFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    static void record(long bytes) {
        BYTES.addAndGet(bytes);
        CALLS.incrementAndGet();
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        BYTES.set(0);
        CALLS.set(0);
    }

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return CALLS.get() == 0
                ? List.of()
                : List.of(new ScalarResult(LABEL, (double) BYTES.get() / CALLS.get(), "B", AggregationPolicy.AVG));
    }

    @Override
    public String getDescription() {
        return "bytes allocated by one call";
    }
}
