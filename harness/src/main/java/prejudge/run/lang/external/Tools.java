package prejudge.run.lang.external;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.io.Platform;
import prejudge.problem.NativeRules;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.PathLookup;
import prejudge.run.process.Session;

/** Finds compilers and interpreters, and the small programs that are bundled for them. */
final class Tools {

    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    static final boolean LINUX = System.getProperty("os.name").startsWith("Linux");

    /** The largest stack that the system allows, in at most 4 GB of address space. */
    private static final String WIDE_LIMITS =
            "{ ulimit -S -s \"$(ulimit -H -s)\"; ulimit -S -v 4194304; } 2>/dev/null; exec \"$@\"";

    private Tools() {}

    /** The path of the first of these tools that is installed. {@code program} needs it. */
    static String require(Path program, String... names) throws Unavailable {
        return Stream.of(names)
                .flatMap(name -> PathLookup.find(name).stream())
                .findFirst()
                .orElseThrow(() -> new Unavailable(
                        program,
                        "needs " + names[0] + ", which is not on the PATH; install it, or write this program in Java"));
    }

    /** The command in this environment variable, or else the first of these compilers that is installed. */
    static List<String> compiler(Path program, String variable, String... names) throws Unavailable {
        String chosen = System.getenv().getOrDefault(variable, "");
        if (chosen.isBlank()) {
            return List.of(require(program, names));
        }
        List<String> command = new ArrayList<>(new File(chosen).isFile() ? List.of(chosen) : NativeRules.words(chosen));
        File file = new File(command.get(0));
        Optional<String> found = file.getParent() != null && file.canExecute()
                ? Optional.of(file.getAbsolutePath())
                : PathLookup.find(command.get(0));
        command.set(
                0,
                found.orElseThrow(() -> new Unavailable(
                        program,
                        "needs " + chosen + ", which the variable " + variable
                                + " names, but it was not found; fix or unset " + variable)));
        return command;
    }

    /** For a tool that is on the PATH but fails on a correct program. */
    static Unavailable broken(Path program, String tool, String said) {
        return new Unavailable(program, "needs " + tool + ", which does not work; install it again: " + said);
    }

    /** The command for a program that has no limits of its own, but must not use up the machine's memory. */
    static List<String> withWideLimits(List<String> command) {
        return Platform.WINDOWS
                ? command
                : Stream.concat(Stream.of("/bin/sh", "-c", WIDE_LIMITS, "sh"), command.stream())
                        .toList();
    }

    /**
     * Linux refuses to start a file that is open for writing. A process that another thread started while this JVM wrote
     * the file may still have it open, so the file is replaced with a copy that this JVM has never opened.
     */
    static void makeExecutable(Session session, Path file) throws CompileError, Unavailable, IOException {
        if (LINUX) {
            Path written = Files.move(file, session.newFolder().resolve("written"));
            CommandProgram.build(session, List.of(require(file, "cp"), written.toString(), file.toString()), Map.of())
                    .requireSuccess();
        }
        file.toFile().setExecutable(true);
    }

    /** Writes a bundled file to a new folder. */
    static Path unpack(Session session, String name) throws IOException {
        try (InputStream in = requireNonNull(Tools.class.getResourceAsStream(name))) {
            return Files.write(session.newFolder().resolve(name), in.readAllBytes());
        }
    }
}
