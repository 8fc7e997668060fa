package prejudge.run.lang.java.warm;

import java.io.IOException;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Runner;

/**
 * Starts on a JVM that has only the quick JIT compiler, because the optimising one costs short jobs more than it saves.
 * When the jobs turn out to be long, it changes to a JVM that has both.
 */
public final class TieredRunner implements Runner {
    /** A job that takes longer is stopped, and is run again on the optimising JVM. */
    private static final double MAX_QUICK_SECONDS = 0.3;

    private static final double LONG_JOB_MS = 3;

    /** The change is made when the jobs have taken this much longer in all than short jobs would. */
    private static final double MAX_EXCESS_MS = 500;

    private final Runner quick;
    private final Runner optimising;
    private double excessMs;
    private boolean hasChanged;

    public TieredRunner(Runner quick, Runner optimising) {
        this.quick = quick;
        this.optimising = optimising;
    }

    @Override
    public Execution run(Job job) throws IOException {
        KillLimits limits = job.limits();
        if (!hasChanged && excessMs < MAX_EXCESS_MS) {
            Execution run = quick.run(
                    job.with(limits.withTime(limits.cpuSeconds(), Math.min(limits.wallSeconds(), MAX_QUICK_SECONDS))));
            excessMs = Math.max(0, excessMs + run.timeMs() - LONG_JOB_MS);
            if (!run.ending().isTimeOut()) {
                return run;
            }
        }
        if (!hasChanged) {
            hasChanged = true;
            quick.close();
        }
        return optimising.run(job);
    }

    @Override
    public void close() {
        quick.close();
        optimising.close();
    }
}
