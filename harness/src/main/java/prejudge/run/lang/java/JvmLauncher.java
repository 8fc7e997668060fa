package prejudge.run.lang.java;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import prejudge.io.Platform;
import prejudge.problem.Arena;
import prejudge.run.child.Entry;
import prejudge.run.child.FreshMain;
import prejudge.run.child.Report;
import prejudge.run.child.Request;
import prejudge.run.child.RunFiles;
import prejudge.run.lang.ChildReports;
import prejudge.run.process.Environment;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.Launcher;
import prejudge.run.process.OwnJvm;

/** Starts a program in a new JVM through {@link FreshMain}, and reads the report that it leaves. */
public record JvmLauncher(List<String> command, Environment environment, Entry entry, Arena.Clock clock)
        implements Launcher {
    private static final long MAX_REPORT_BYTES = 96L << 20;

    /** A shorter wait for a core cannot be told from measurement noise. */
    private static final double MIN_STARVED_MS = 100;

    /** The arenas run on Linux, where {@code println} and {@code %n} write only an LF. */
    private static final List<String> SYSTEM_FLAGS = Platform.WINDOWS ? List.of("-Dline.separator=\n") : List.of();

    JvmLauncher(List<String> flags, Environment environment, String classPath, Entry entry, Arena.Clock clock) {
        this(command(flags, classPath, FreshMain.class), environment, entry, clock);
    }

    /** Starts a main class of the judge itself. */
    public static Launcher ofOwnClass(Class<?> main, JvmFlags jvm) {
        return Launcher.of(command(jvm.flags(), OwnJvm.classPath(), main));
    }

    static List<String> command(List<String> flags, String classPath, Class<?> main, String... arguments) {
        return Stream.of(
                        List.of(OwnJvm.executable()),
                        SYSTEM_FLAGS,
                        flags,
                        List.of("-cp", classPath, main.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<String> prepare(Job job, Path folder) throws IOException {
        try (OutputStream out =
                new FileOutputStream(folder.resolve(RunFiles.REQUEST).toFile())) {
            new Request(entry, job.arguments()).write(out);
        }
        return command;
    }

    @Override
    public boolean stdoutIsDebug() {
        return entry.kind() == Entry.Kind.METHOD;
    }

    @Override
    public boolean addsCarriageReturns() {
        return false;
    }

    @Override
    public boolean hasStarted(Path folder) {
        return folder.resolve(RunFiles.REPORT).toFile().exists();
    }

    @Override
    public Execution complete(Execution measured, double cpuMs, double starvedMs, Path folder) throws IOException {
        File file = folder.resolve(RunFiles.REPORT).toFile();
        if (measured.ending() != Execution.Ending.EXITED) {
            return measured.withThreadTrace(ChildReports.threadTrace(folder));
        }
        if (!file.exists() || file.length() > MAX_REPORT_BYTES) {
            return measured.withEnding(file.exists() ? Execution.Ending.OUTPUT_LIMIT : Execution.Ending.NOT_STARTED);
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
            Report report = Report.read(in);
            double processMs = report.cpuNanos() < 0 ? measured.timeMs() : Math.max(cpuMs, report.cpuNanos() / 1e6);
            if (clock == Arena.Clock.CPU) {
                return ChildReports.executionOf(report, measured.exitCode(), processMs, 0, folder);
            }
            // Only the main thread's wait surely delayed the call. Other threads may wait while the main one sleeps.
            double timeMs = callMs(report, starvedMs < MIN_STARVED_MS ? 0 : report.waitNanos() / 1e6);
            double leastMs = callMs(report, starvedMs < MIN_STARVED_MS ? 0 : starvedMs);
            return ChildReports.executionOf(report, measured.exitCode(), timeMs, Math.max(0, timeMs - leastMs), folder);
        } catch (EOFException e) {
            // The JVM halted or crashed before it could report.
            return measured.withThreadTrace(ChildReports.threadTrace(folder));
        }
    }

    /** The wall time of the call without a wait for a core. It is never made less than the CPU time. */
    private static double callMs(Report report, double waitMs) {
        double wallMs = report.wallNanos() / 1e6;
        return Math.max(wallMs - waitMs, Math.min(wallMs, report.cpuNanos() / 1e6));
    }
}
