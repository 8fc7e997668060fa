package prejudge.run.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import prejudge.run.child.Usage;

/**
 * A run of a submission with an interactor. The output of each is the input of the other.
 *
 * @param interactorEndedFirst whether the interactor closed its stdout before the submission did
 * @param transcript the start of both outputs
 */
public record InteractiveRun(
        Execution submission, Execution interactor, boolean interactorEndedFirst, String transcript) {
    private static final int TRANSCRIPT_CHARS = 600;

    /** Limits the wait when a process that the submission started still holds a pipe open. */
    private static final int RELAY_END_MILLIS = 5000;

    /** If the interactor ends first with an exit code other than {@code acceptCode}, the submission is killed. */
    public static InteractiveRun run(Runner submission, Job job, Runner interactor, Job interactorJob, int acceptCode)
            throws IOException {
        Set<Runner.Pipe> pipes = Set.of(Runner.Pipe.STDIN, Runner.Pipe.STDOUT);
        ProcessRunner.Running jury = interactor.startWithPipes(interactorJob, pipes);
        ProcessRunner.Running solution = submission.startWithPipes(job, pipes);
        solution.monitor.addPartner(Usage.of(jury.process.toHandle()));
        AtomicReference<Process> first = new AtomicReference<>();
        StringBuffer transcript = new StringBuffer();
        Thread up = new Thread(() -> relay(solution, jury.process, "you:  ", transcript, first));
        Thread down = new Thread(() -> {
            relay(jury, solution.process, "jury: ", transcript, first);
            if (first.get() == jury.process && jury.process.onExit().join().exitValue() != acceptCode) {
                // Only a signal is sent from this thread; solution.await() does the clean-up.
                solution.process.toHandle().destroyForcibly();
            }
        });
        for (Thread relay : List.of(up, down)) {
            relay.setDaemon(true);
            relay.start();
        }
        Execution solutionRun = solution.await();
        Execution juryRun = jury.await();
        try {
            // The relays may still be reading the last output, and they decide who ended first.
            up.join(RELAY_END_MILLIS);
            down.join(RELAY_END_MILLIS);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
        return new InteractiveRun(solutionRun, juryRun, first.get() == jury.process, transcript.toString());
    }

    /**
     * Copies one output to the other input. Records which process closed its stdout first, before the other can notice
     * it.
     */
    private static void relay(
            ProcessRunner.Running source,
            Process to,
            String label,
            StringBuffer transcript,
            AtomicReference<Process> first) {
        Process from = source.process;
        byte[] buffer = new byte[1 << 16];
        boolean isOpen = true;
        try (OutputStream out = to.getOutputStream();
                InputStream in = source.output()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (transcript.length() < TRANSCRIPT_CHARS) {
                    new String(buffer, 0, Math.min(count, TRANSCRIPT_CHARS), UTF_8)
                            .lines()
                            .filter(line -> !line.isBlank())
                            .forEach(line -> transcript.append(label + line + "\n"));
                }
                isOpen = isOpen && pass(out, buffer, count);
            }
            first.compareAndSet(null, from);
        } catch (IOException e) {
            first.compareAndSet(null, from);
        }
    }

    private static boolean pass(OutputStream out, byte[] buffer, int count) {
        try {
            out.write(buffer, 0, count);
            out.flush();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
