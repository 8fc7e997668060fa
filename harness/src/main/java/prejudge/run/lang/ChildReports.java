package prejudge.run.lang;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import prejudge.run.child.Report;
import prejudge.run.child.RunFiles;
import prejudge.run.process.Execution;

/** Reads what the {@code child} classes left in a runner's folder. */
public final class ChildReports {
    private ChildReports() {}

    /** A run that reported its own end. */
    public static Execution executionOf(Report report, int exitCode, double timeMs, double possibleWaitMs, Path folder)
            throws IOException {
        return new Execution(
                Execution.Ending.valueOf(report.end().name()),
                exitCode,
                timeMs,
                possibleWaitMs,
                report.peakKb(),
                report.trace(),
                threadTrace(folder),
                report.value(),
                report.counts(),
                folder.resolve(RunFiles.STDOUT),
                folder.resolve(RunFiles.STDERR));
    }

    public static String threadTrace(Path folder) throws IOException {
        Path file = folder.resolve(RunFiles.THREAD_TRACE);
        return file.toFile().exists() ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
}
