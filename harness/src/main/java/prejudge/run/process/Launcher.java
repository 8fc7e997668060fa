package prejudge.run.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import prejudge.io.Platform;

/** How a {@link ProcessRunner} starts one program, and what that program can tell about its own run. */
public interface Launcher {
    /** For a program that takes a job's arguments on its command line. */
    static Launcher of(List<String> command) {
        return (job, folder) -> Stream.concat(
                        command.stream(), Stream.of((String[]) job.arguments().get(0)))
                .toList();
    }

    /** Returns the command line. It may write files in {@code folder}, the parent of the working folder. */
    List<String> prepare(Job job, Path folder) throws IOException;

    default Environment environment() {
        return Environment.USERS;
    }

    /** The limits for this kind of program. A job's own limits include the memory that a JVM needs. */
    default KillLimits adjust(KillLimits limits) {
        return limits;
    }

    /** If the command only supervises the program: the program's process id, as soon as it is known. */
    default OptionalLong childPid(Path folder) throws IOException {
        return OptionalLong.empty();
    }

    /** Whether stdout is only debug text, which is clipped and has no limit. */
    default boolean stdoutIsDebug() {
        return false;
    }

    /** Whether the runtime prints a CR before each LF, which it would not do in the arena. */
    default boolean addsCarriageReturns() {
        return Platform.WINDOWS;
    }

    /** Whether the runtime has finished starting, and the program's own code runs. */
    default boolean hasStarted(Path folder) {
        return true;
    }

    /**
     * Adds what the program reported to what was measured from outside.
     *
     * @param cpuMs the CPU time at the last poll
     * @param starvedMs how long it waited for a core after {@link #hasStarted} became true
     */
    default Execution complete(Execution measured, double cpuMs, double starvedMs, Path folder) throws IOException {
        return measured;
    }
}
