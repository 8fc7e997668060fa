package prejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.app.Concluded;
import prejudge.app.Progress;
import prejudge.app.Results;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.Clipped;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.tools.bench.BenchResult;
import prejudge.verify.Advice;
import prejudge.verify.Failure;
import prejudge.verify.Message;
import prejudge.verify.Verification;
import prejudge.verify.checks.TimeLimitCheck;

/** The output of {@code mvn verify}. Maven adds many lines of its own, so this is kept short. */
public final class BuildText implements Progress {
    /** For all the failures of one problem. */
    private static final int MAX_LINES = 36;

    private static final int MAX_ERROR_LINES = 8;
    private static final int VALUE_WIDTH = 40;

    private static final int MAX_ADVICE_LINES = 15;

    private final Terminal terminal;

    private final Path here;
    private final Path project;

    /** @param here the folder in which Maven was started */
    public BuildText(Terminal terminal, Path here, Path project) {
        this.terminal = terminal;
        this.here = here;
        this.project = project;
    }

    @Override
    public void started(Problem problem, @Nullable Path solution) {
        new RunText(terminal)
                .printHeader(
                        problem,
                        requireNonNull(solution).toAbsolutePath().normalize().toString());
    }

    @Override
    public void verified(Verification all) {
        all.messages(Message.Kind.COMPILE_ERROR).stream()
                .flatMap(String::lines)
                .limit(MAX_LINES)
                .forEach(terminal::say);
        List<CaseResult> failed = all.details(RunResult.class).stream()
                .flatMap(run -> run.cases().stream())
                .filter(result -> !result.verdict().isClean())
                .toList();
        failures(all.problem(), failed);
        all.messages(Message.Kind.WARNING).forEach(warning -> terminal.warn(firstLines(warning, 3)));
        if (failed.isEmpty() && all.verdict() != Verdict.CE) {
            new AdviceText(terminal, all).findingsAndFailure();
        }
    }

    private static String firstLines(String text, int count) {
        return text.lines().limit(count).collect(joining("\n"));
    }

    /** Prints the verdicts of one problem. The line about a failure is left for the end of the build. */
    public void concluded(Concluded<Verification> concluded) {
        Verification all = concluded.result();
        String name = Formats.oneLine(all.problem().name());
        all.details(RunResult.class)
                .filter(run -> run.verdict().isClean())
                .ifPresent(run -> terminal.say(run.verdict() + "  " + name + ": " + Formats.summary(run)));
        Optional<BenchResult> bench = all.details(BenchResult.class);
        if (bench.isPresent() && all.failure().isEmpty()) {
            terminal.say("AC  " + name + " time-limit check (JMH): " + Formats.timeLimitCheck(all, bench.get()));
        } else if (concluded.conclusion().passed()) {
            terminal.note(
                    "the time-limit check was not run; it needs a Java solution, and a problem that is not interactive");
        }
    }

    /** Prints the advice, the worst first. Returns the text about the failures, which ends the build, or an empty text. */
    public String summarise(Results<Verification> result) {
        List<Verification> items = result.items().stream()
                .map(Concluded::result)
                .sorted(Comparator.comparing(Verification::advice))
                .toList();
        items.stream().limit(MAX_ADVICE_LINES).forEach(item -> terminal.say(adviceLine(item)));
        if (items.size() > MAX_ADVICE_LINES) {
            Map<Advice, Long> rest = items.stream()
                    .skip(MAX_ADVICE_LINES)
                    .collect(Collectors.groupingBy(Verification::advice, TreeMap::new, Collectors.counting()));
            terminal.say("and "
                    + rest.entrySet().stream()
                            .map(each -> each.getValue() + " more " + each.getKey())
                            .collect(joining(", ")));
        }

        List<String> failures = new ArrayList<>();
        for (Concluded<Verification> concluded : result.items()) {
            if (!concluded.conclusion().passed()) {
                failures.add(concluded.verdict() + "  "
                        + Formats.oneLine(concluded.result().problem().name()) + whyRed(concluded.result()));
                failures.add("    judged: " + solutionOf(concluded.result()));
                failures.add("    " + nextStep(concluded.result()));
            }
        }
        result.refused().values().forEach(message -> failures.add("JE  " + message));
        return Formats.plain(String.join("\n", failures));
    }

    private static Path solutionOf(Verification all) {
        return all.solution().path().toAbsolutePath().normalize();
    }

    /** The words after the problem's name. */
    private static String whyRed(Verification all) {
        if (all.verdict() == Verdict.CE) {
            return ": the solution does not compile";
        }
        Optional<RunResult> stored = all.details(RunResult.class);
        if (stored.isPresent() && !stored.get().verdict().isClean()) {
            return ": " + Formats.summary(stored.get());
        }
        Failure failure = all.failure().orElse(null);
        if (failure == null) {
            return ": "
                    + (all.verdict() == Verdict.JE
                            ? firstLines(all.messages(Message.Kind.ERROR).get(0), MAX_ERROR_LINES)
                            : "no case has an answer, so nothing was checked");
        }
        return failure.check().equals(TimeLimitCheck.NAME)
                ? " time-limit check (JMH): " + Formats.timeLimitDoubt(all)
                : ": no stored case fails, but it gets " + AdviceText.summary(failure);
    }

    public String adviceLine(Verification all) {
        return new AdviceText(terminal, all).line();
    }

    /** Shows each failure once: the first ones in full while they fit, and the others on one line each. */
    private void failures(Problem problem, List<CaseResult> failures) {
        int shown = Math.min(failures.size(), MAX_LINES - 1);
        int spareLines = MAX_LINES - shown;
        for (CaseResult failure : failures.subList(0, shown)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new RunText(new Terminal(new PrintStream(bytes, true, UTF_8), false)).judged(failure);
            List<String> full = bytes.toString(UTF_8).lines().toList();
            if (full.size() - 1 <= spareLines) {
                spareLines -= full.size() - 1;
                full.forEach(terminal::line);
            } else {
                terminal.line(oneLine(problem, failure));
            }
        }
        if (shown < failures.size()) {
            terminal.line("  and " + (failures.size() - shown) + " more; judge run lists them all");
        }
    }

    private String oneLine(Problem problem, CaseResult failure) {
        StringBuilder line = new StringBuilder("  " + terminal.verdict(failure.verdict()) + "  "
                + Formats.oneLine(failure.name()) + "  " + Formats.plain(failure.headline()));
        CaseResult.Evidence evidence = failure.evidence();
        if (evidence != null) {
            // The message of a wrong answer has both values already, unless a checker wrote it.
            if (failure.verdict() != Verdict.WA || !problem.isByComparison()) {
                line.append(value("expected", evidence.expected())).append(value("received", evidence.received()));
            }
            line.append(value("input", evidence.input()));
        }
        return line.toString();
    }

    private static String value(String label, Clipped text) {
        String line = Formats.oneLine(text.text().strip());
        return line.isEmpty()
                ? ""
                : "; " + label + " " + Clipped.of(line, VALUE_WIDTH).text();
    }

    private String nextStep(Verification item) {
        Problem problem = item.problem();
        String run = command("run", solutionOf(item), problem.location());
        return switch (item.verdict()) {
            case CE -> "next, compile on each save: " + run + " --watch";
            case JE -> "next, fix that file, and then: " + command("verify", solutionOf(item), problem.location());
            case RAN -> "next, add NAME.ans beside each NAME.in that has none, and then: " + run;
            default ->
                "next, see the input and the line on each save: "
                        + command("verify", solutionOf(item), problem.location()) + " --watch";
        };
    }

    private String command(String name, Path... files) {
        List<String> words = new ArrayList<>(List.of(launcher(), name));
        Stream.of(files).map(file -> UserInputException.show(file, here)).forEach(words::add);
        return Formats.quoted(words);
    }

    /** The checkout has the launcher. A user's project has none, so there it must be on the PATH. */
    private String launcher() {
        if (!Files.isRegularFile(project.resolve("judge"))) {
            return "judge";
        }
        String path = UserInputException.show(project.resolve("judge"), here);
        return Path.of(path).getParent() == null ? "." + File.separator + path : path;
    }
}
