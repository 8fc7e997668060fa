package prejudge.run.lang.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import prejudge.io.UserInputException;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.run.process.Environment;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Launcher;

/**
 * Starts a solution as the child of a small process. Only a parent learns the exact CPU time, the peak memory and the
 * signal, and the JDK does not pass them on.
 *
 * <p>That process is called as {@code supervisor REPORT STACK_BYTES ADDRESS_BYTES COMMAND...}; a negative size means no
 * limit. The report's first line is the child's id. The second has the exit code or the negated signal, the CPU time in
 * microseconds, and {@code ru_maxrss}.
 *
 * @param supervisor its command; if it is empty, as on Windows, the solution is started directly
 */
record Supervisor(
        List<String> supervisor, List<String> command, Environment environment, Resources resources, Failures failures)
        implements Launcher {
    private static final String REPORT = "usage";

    /** Enough for the traceback of a recursion through several functions. */
    private static final int ERROR_BYTES = 1 << 20;

    /**
     * What the solution may use.
     *
     * @param stackMb negative if only the memory limits the stack
     * @param addressMb the limit of the address space, or negative for none
     */
    record Resources(double millis, int memoryMb, int stackMb, long addressMb) {
        /** Threads and libraries reserve addresses that they never use. */
        private static final int SPARE_ADDRESS_MB = 2048;

        /** The limit of the address space stops an endless allocation even if the judge notices it too late. */
        static Resources of(Problem problem) {
            Limits limits = problem.limits();
            return new Resources(
                    limits.millis(),
                    limits.memoryMb(),
                    limits.stackStated()
                            ? limits.stackMb()
                            : problem.setup().arena().nativeStackMb(),
                    2L * limits.memoryMb() + SPARE_ADDRESS_MB);
        }

        int stackOrMemoryMb() {
            return stackMb < 0 ? memoryMb : stackMb;
        }
    }

    @Override
    public List<String> prepare(Job job, Path folder) throws IOException {
        List<String> all = new ArrayList<>(supervisor);
        if (!supervisor.isEmpty()) {
            all.add(folder.resolve(REPORT).toString());
            all.add(Long.toString((long) resources.stackMb() << 20));
            all.add(Long.toString(resources.addressMb() << 20));
        }
        all.addAll(command);
        return Launcher.of(all).prepare(job, folder);
    }

    @Override
    public KillLimits adjust(KillLimits limits) {
        return limits.withMemory(resources.memoryMb() * 1024L);
    }

    @Override
    public OptionalLong childPid(Path folder) throws IOException {
        List<String> report = report(folder);
        return report.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(report.get(0)));
    }

    /** The lines that are complete. */
    private static List<String> report(Path folder) throws IOException {
        Path file = folder.resolve(REPORT);
        String text = file.toFile().exists() ? Files.readString(file) : "";
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    @Override
    public Execution complete(Execution measured, double cpuMs, double starvedMs, Path folder) throws IOException {
        List<String> report = report(folder);
        boolean exited = measured.ending() == Execution.Ending.EXITED;
        if (report.size() < 2) {
            if (exited && !supervisor.isEmpty() && measured.exitCode() == 1) {
                throw new UserInputException("the solution could not be started: " + measured.errors());
            }
            return explain(measured, Signals.ofWindows(measured.exitCode()), folder);
        }
        String[] fields = report.get(1).split(" ", -1);
        int code = Integer.parseInt(fields[0]);
        double timeMs = Math.max(cpuMs, Long.parseLong(fields[1]) / 1000.0);
        long peakKb = Math.max(measured.memoryKb(), Long.parseLong(fields[2]) / (Tools.MAC ? 1024 : 1));
        int exitCode = code < 0 ? 128 - code : code;
        Execution run = measured.withUsage(exited ? exitCode : -1, timeMs, peakKb);
        if (run.ending() == Execution.Ending.WALL_TIME_LIMIT) {
            // Where the CPU time of a running process is not known, only the wall clock can stop it.
            run = timeMs > resources.millis()
                    ? run.withEnding(Execution.Ending.CPU_TIME_LIMIT)
                    : run.withUsage(-1, measured.timeMs(), peakKb);
        }
        return explain(
                run,
                exited && code < 0 ? Optional.of(Signals.describe(-code, resources.stackMb())) : Optional.empty(),
                folder);
    }

    private Execution explain(Execution run, Optional<String> signal, Path folder) throws IOException {
        String errors = endOf(run.stderr());
        boolean failed = run.ending() == Execution.Ending.EXITED && run.exitCode() != 0;
        Optional<String> outOfMemory = failures.outOfMemory(failed, errors, resources.memoryMb(), folder);
        if (outOfMemory.isPresent() || run.memoryKb() > resources.memoryMb() * 1024L) {
            return run.withFailure(
                    Execution.Ending.MEMORY_LIMIT,
                    outOfMemory.orElse("the process used more than " + resources.memoryMb()
                            + " MB; the stack of a deep or endless recursion counts too"));
        }
        String trace = failed ? signal.orElseGet(() -> failures.trace(errors)) : "";
        return trace.isEmpty()
                ? run.withThreadTrace(failures.threadTrace(errors))
                : run.withFailure(Execution.Ending.THREW, trace);
    }

    private static String endOf(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            long length = in.length();
            byte[] bytes = new byte[(int) Math.min(length, ERROR_BYTES)];
            in.seek(length - bytes.length);
            in.readFully(bytes);
            return "\n" + new String(bytes, UTF_8);
        }
    }
}
