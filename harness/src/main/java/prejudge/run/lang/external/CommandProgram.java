package prejudge.run.lang.external;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import prejudge.io.TextFiles;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Program;
import prejudge.run.process.Execution;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;
import prejudge.run.process.Launcher;
import prejudge.run.process.ProcessRunner;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** A program that is started by a fixed command line. */
record CommandProgram(Session session, List<String> command) implements Program {
    private static final int BUILD_SECONDS = 120;
    private static final int MESSAGE_BYTES = 4000;

    /** How a compiler or a build script ended, and the start of its stdout and stderr. */
    record Build(int exitCode, String output, String errors) {
        void requireSuccess() throws CompileError {
            if (exitCode != 0) {
                throw new CompileError(errors.isEmpty() ? "the build ended with exit code " + exitCode : errors);
            }
        }
    }

    @Override
    public Runner fresh() throws IOException {
        return new ProcessRunner(session, Launcher.of(command));
    }

    /** Runs a compiler or a build script, in a folder that has copies of these files. */
    static Build build(Session session, List<String> command, Map<String, Path> files) throws IOException {
        return build(session, command, files, MESSAGE_BYTES);
    }

    /** The same, for a tool whose stdout is its result. */
    static Build build(Session session, List<String> command, Map<String, Path> files, int outputBytes)
            throws IOException {
        try (Runner runner = new CommandProgram(session, command).fresh()) {
            Execution run =
                    runner.run(new Job(null, Job.asArguments(List.of()), files, KillLimits.ofWallTime(BUILD_SECONDS)));
            return new Build(
                    run.exitCode(),
                    TextFiles.head(run.stdout(), outputBytes).strip(),
                    run.ending().isTimeOut()
                            ? "the build did not finish in " + BUILD_SECONDS + " s"
                            : TextFiles.head(run.stderr(), MESSAGE_BYTES).stripTrailing());
        }
    }
}
