package prejudge.report;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.app.Results;
import prejudge.app.RunSolution;
import prejudge.grade.CaseResult;
import prejudge.grade.FailedTest;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.grade.compare.OutputResult;
import prejudge.io.Clipped;
import prejudge.problem.Problem;

/** Prints a run as text, one case at a time. */
public final class RunText {
    private static final int DETAILED_CASES = 3;
    private static final int COLUMN = 44;

    private final Terminal terminal;
    private int nameWidth;
    private int detailed;
    private int casesWithDebug;
    private boolean hasCut;

    public RunText(Terminal terminal) {
        this.terminal = terminal;
    }

    void printHeader(Problem problem, String solution) {
        nameWidth = Math.min(
                40,
                problem.cases().stream()
                        .mapToInt(test -> test.name().length())
                        .max()
                        .orElse(0));
        terminal.line(terminal.bold(Formats.oneLine(solution) + " on " + Formats.oneLine(problem.name())) + " ("
                + Formats.conditions(problem, solution) + ")");
        problem.notes().forEach(terminal::note);
    }

    void judged(CaseResult result) {
        show(result, result.warm() ? "warm" : "");
    }

    void retimed(CaseResult result) {
        show(result, "timed again in a fresh JVM");
    }

    private void show(CaseResult result, String remark) {
        List<String> message = result.message().lines().toList();
        String first = message.isEmpty() ? "" : Formats.plain(message.get(0));
        terminal.line("  " + terminal.verdict(result.verdict()) + "  "
                + Formats.padRight(Formats.oneLine(result.name()), nameWidth)
                + Formats.padLeft(Formats.millis(result.timeMs()), 9)
                + Formats.padLeft(Formats.megabytes(result.memoryKb()), result.warm() ? 0 : 8)
                + (remark.isEmpty() ? "" : "  " + terminal.faint(remark)) + "  " + first);
        boolean inDetail = result.verdict() != Verdict.AC && (result.inFull() || detailed++ < DETAILED_CASES);
        if (inDetail) {
            block("", String.join("\n", message.subList(Math.min(1, message.size()), message.size())), result);
            showEvidence(result);
        }
        if (!result.debug().text().isEmpty() && (inDetail || result.inFull() || casesWithDebug++ < DETAILED_CASES)) {
            block("debug", withoutTrace(result), result);
            hasCut |= result.debug().isCut();
        } else {
            hasCut |= !result.debug().text().isEmpty();
        }
    }

    /** Python prints its traceback on stderr, and the block of the trace has shown it already. */
    private static String withoutTrace(CaseResult result) {
        String debug = result.debug().text();
        String trace = result.evidence() == null ? "" : result.evidence().trace();
        int start = trace.lines()
                .skip(1)
                .findFirst()
                .filter(line -> !line.isBlank())
                .map(debug::lastIndexOf)
                .orElse(-1);
        return start < 0 ? debug : debug.substring(0, start);
    }

    private void block(String label, String text, CaseResult result) {
        if (result.inFull()) {
            terminal.wholeBlock(label, text);
        } else {
            hasCut |= terminal.block(label, text);
        }
    }

    /** An input or output that is too large to be shown whole gets only a few lines. */
    private void data(String label, Clipped text, CaseResult result) {
        if (text.isCut()) {
            terminal.block(label, text.text());
            hasCut = true;
        } else {
            block(label, text.text(), result);
        }
    }

    private void showEvidence(CaseResult result) {
        CaseResult.Evidence evidence = result.evidence();
        if (evidence == null) {
            return;
        }
        FailedTest test = evidence.test();
        if (test != null
                && test.count() > 1
                && !result.inFull()
                && !result.name().equals(CaseResult.GENERATED)) {
            block("input", test.input(), result);
            block("expected", test.expected(), result);
            block("received", test.received(), result);
            return;
        }
        data("input", evidence.input(), result);
        OutputResult outcome = evidence.outcome();
        List<SideBySide.Row> rows = outcome.expected().isEmpty() ? List.of() : SideBySide.rows(outcome);
        boolean rowsShowAll = Stream.of(evidence.expected(), evidence.received())
                .map(Clipped::text)
                .allMatch(text -> text.lines().count() <= rows.size()
                        && text.lines().allMatch(line -> line.length() < COLUMN - 4));
        if (rows.isEmpty() || (result.inFull() && !rowsShowAll)) {
            data("expected", evidence.expected(), result);
            data("received", evidence.received(), result);
        }
        if (!rows.isEmpty()) {
            int width = Math.max(
                    8,
                    Math.min(
                            COLUMN,
                            rows.stream()
                                    .mapToInt(row -> cell(row.expected()).length())
                                    .max()
                                    .orElse(0)));
            terminal.line("       " + terminal.faint(Formats.padRight("  expected", width + 2) + " | received"));
            for (SideBySide.Row row : rows) {
                String text = Formats.padRight(cell(row.expected()), width) + " | " + cell(row.received());
                terminal.line("       " + (row.differs() ? terminal.paint("31", "> " + text) : "  " + text));
            }
        }
        block("trace", evidence.trace(), result);
    }

    private static String cell(OutputResult.@Nullable Line line) {
        String text = line == null ? "" : line.number() + ": " + Formats.oneLine(line.text());
        return text.length() > COLUMN ? text.substring(0, COLUMN - 3) + "..." : text;
    }

    void ended(RunResult run) {
        if (!run.message().isEmpty()) {
            terminal.say(run.message());
        }
        if (hasCut && !run.problem().setup().debug()) {
            terminal.note(
                    "some text is cut or left out; judge run --case NAME shows all of one case's debug text, and --debug shows everything");
        }
        terminal.line(terminal.verdict(run.verdict()) + "  " + Formats.summary(run));
        if (run.verdict() == Verdict.RAN && !run.hasComparedOutput()) {
            terminal.say("Nothing was checked: no case has an answer. Add NAME.ans beside each NAME.in.");
        }
    }

    /** Prints one line for each problem. */
    public void table(Results<RunSolution.Result> runs) {
        List<RunResult> judged =
                runs.items().stream().map(item -> item.result().run()).toList();
        int width = Stream.concat(judged.stream().map(run -> run.problem().name()), runs.refused().keySet().stream())
                .mapToInt(String::length)
                .max()
                .orElse(0);
        terminal.line("");
        for (RunResult run : judged) {
            terminal.line(terminal.verdict(run.verdict()) + "  "
                    + Formats.padRight(Formats.oneLine(run.problem().name()), width) + "  " + Formats.summary(run));
        }
        runs.refused()
                .forEach((name, message) -> terminal.line(terminal.verdict(Verdict.JE) + "  "
                        + Formats.padRight(Formats.oneLine(name), width) + "  " + Formats.plain(message)));
    }
}
