package prejudge.lang;

import java.io.IOException;
import java.util.List;
import prejudge.process.Execution;
import prejudge.process.Job;
import prejudge.process.KillLimits;
import prejudge.process.Launcher;
import prejudge.process.ProcessRunner;
import prejudge.process.Runner;
import prejudge.process.Session;

/** A program that is started by a fixed command line. */
record CommandProgram(Session session, List<String> command) implements Program {
    private static final int BUILD_SECONDS = 120;

    @Override
    public Runner fresh() throws IOException {
        return new ProcessRunner(session, Launcher.of(command));
    }

    /** Runs a compiler or a build script. */
    static void build(Session session, List<String> command) throws CompileError, IOException {
        try (Runner runner = new CommandProgram(session, command).fresh()) {
            Execution build = runner.run(Job.ofProgram(null, List.of(), KillLimits.ofWallTime(BUILD_SECONDS)));
            if (!build.succeeded()) {
                throw new CompileError(build.errors());
            }
        }
    }
}
