package prejudge.run.lang;

import java.io.IOException;
import java.util.Set;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.ProcessRunner;
import prejudge.run.process.Runner;

/** Runs a job in a warm process, and again in a fresh one if the warm run cannot tell what a fresh one would do. */
record WarmOrFresh(Runner warm, Runner fresh) implements Runner {
    @Override
    public Execution run(Job job) throws IOException {
        Execution run = warm.run(job);
        return run.ending() == Execution.Ending.UNSURE ? fresh.run(job) : run;
    }

    @Override
    public ProcessRunner.Running startWithPipes(Job job, Set<Pipe> pipes) throws IOException {
        return fresh.startWithPipes(job, pipes);
    }

    @Override
    public void close() {
        warm.close();
        fresh.close();
    }
}
