package prejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.util.List;
import prejudge.bench.Bench;
import prejudge.judge.CaseResult;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;

/** The output of {@code mvn verify}. Maven adds about 55 lines of its own, so this is kept short. */
public final class BuildText {
    /** For all the failures of one problem. */
    private static final int MAX_LINES = 36;

    private static final int VALUE_WIDTH = 40;

    private final Terminal screen;

    public BuildText(Terminal screen) {
        this.screen = screen;
    }

    /** Shows each failure once: the first ones in full while they fit, and the others on one line each. */
    public void failures(Problem problem, List<CaseResult> failures) {
        int shown = Math.min(failures.size(), MAX_LINES - 1);
        int spareLines = MAX_LINES - shown;
        for (CaseResult failure : failures.subList(0, shown)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new RunText(new Terminal(new PrintStream(bytes, true, UTF_8), false)).judged(failure);
            List<String> full = bytes.toString(UTF_8).lines().toList();
            if (full.size() - 1 <= spareLines) {
                spareLines -= full.size() - 1;
                full.forEach(screen::line);
            } else {
                screen.line(oneLine(problem, failure));
            }
        }
        if (shown < failures.size()) {
            screen.line("  and " + (failures.size() - shown) + " more; judge run lists them all");
        }
    }

    private String oneLine(Problem problem, CaseResult failure) {
        StringBuilder line =
                new StringBuilder("  " + screen.verdict(failure.verdict()) + "  " + Formats.oneLine(failure.name()) + "  "
                        + Formats.plain(failure.message().lines().findFirst().orElse("")));
        CaseResult.Evidence evidence = failure.evidence();
        if (evidence != null) {
            // The message of a wrong answer has both values already, unless a checker wrote it.
            if (failure.verdict() != Verdict.WA || !problem.checking().isByComparison()) {
                line.append(value("expected", evidence.expected())).append(value("received", evidence.received()));
            }
            line.append(value("input", evidence.input()));
        }
        return line.toString();
    }

    private static String value(String label, String text) {
        String line = Formats.oneLine(text.strip());
        return line.isEmpty()
                ? ""
                : "; " + label + " " + (line.length() > VALUE_WIDTH ? line.substring(0, VALUE_WIDTH) + "..." : line);
    }

    /** The first compiler errors. */
    public void compileError(String message) {
        message.lines().limit(MAX_LINES).forEach(screen::say);
    }

    /** One line with the verdict of a run. */
    public static String verdict(RunResult run) {
        return run.verdict() + "  " + Formats.oneLine(run.problem().name()) + ": "
                + (run.verdict() == Verdict.CE ? "the solution does not compile" : Formats.tally(run));
    }

    /** One line with the verdict of the gate. */
    public static String verdict(Bench.Result gate) {
        return gate.verdict() + "  " + Formats.oneLine(gate.problem().name()) + " JMH gate: " + Formats.gate(gate);
    }

    /** A command as it can be typed into this system's shell. */
    public static String command(List<String> words) {
        boolean posix = File.separatorChar == '/';
        return words.stream()
                .map(word -> word.matches(posix ? "[\\w./=+-]+" : "[\\w./:\\\\-]+")
                        ? word
                        : posix ? "'" + word.replace("'", "'\\''") + "'" : '"' + word + '"')
                .map(Formats::oneLine)
                .collect(joining(" "));
    }
}
