package prejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import prejudge.program.Javac;
import prejudge.program.Jdk;

/** The {@code judge} command. */
@Command(
        name = "judge",
        description = "Judges a Java solution as the arena will, before the arena does.",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Exit codes: 0 nothing failed and something was checked; 1 the solution failed;",
            "2 a judge error, bad usage, bad input or nothing to check.",
            "",
            "judge COMMAND --help lists a command's flags."
        })
public final class Main {
    private static final List<String> COMMANDS =
            List.of("run", "check", "gen", "bench", "stress", "hunt", "new", "listen", "paste", "completion");

    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        if (args.length > 1 && args[0].equals("run") && args[1].endsWith(".java") && Jdk.isPresent()) {
            Javac.anticipate(args[1]);
        }
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
        System.exit(run(new Shell(Path.of("").toAbsolutePath(), System.in, out, err, isTerminal()), args));
    }

    static int run(Shell shell, String... args) {
        // These converters are found by reflection, which is slow, and no flag here needs them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine line = new CommandLine(new Main());
        // Reading a command's annotations takes time, so only the one that is asked for is read.
        boolean one = args.length > 0 && COMMANDS.contains(args[0]) && !args[0].equals("completion");
        for (String name : one ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(name, create(name, shell));
        }
        line.getCommandSpec()
                .version("Prejudge "
                        + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
        return line.setOut(new PrintWriter(shell.out(), true, UTF_8))
                .setErr(new PrintWriter(shell.err(), true, UTF_8))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        shell.terminal() ? CommandLine.Help.Ansi.AUTO : CommandLine.Help.Ansi.OFF))
                .setParameterExceptionHandler((e, given) -> {
                    if (given.length == 0) {
                        line.usage(line.getErr());
                        return 2;
                    }
                    String command = e.getCommandLine().getCommandSpec().qualifiedName();
                    return shell.refuse(
                            e.getMessage() + "; see " + command + " --help",
                            List.of(given).contains("--json"));
                })
                .execute(args);
    }

    private static Object create(String name, Shell shell) {
        return switch (name) {
            case "run" -> new RunCommand(shell);
            case "check" -> new CheckCommand(shell);
            case "gen" -> new GenCommand(shell);
            case "bench" -> new BenchCommand(shell);
            case "stress" -> new StressCommand(shell);
            case "hunt" -> new HuntCommand(shell);
            case "new" -> new NewCommand(shell);
            case "listen" -> new ListenCommand(shell);
            case "paste" -> new PasteCommand(shell);
            default -> new AutoComplete.GenerateCompletion();
        };
    }

    /** The launcher knows best. Without it: from JDK 22 to 24 there is a console even when there is no terminal. */
    private static boolean isTerminal() {
        String known = System.getProperty("prejudge.terminal");
        Console console = known == null ? System.console() : null;
        try {
            return console == null
                    ? Boolean.parseBoolean(known)
                    : Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
