package prejudge.verify.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.inputs.LargeInputs;
import prejudge.io.UserInputException;
import prejudge.io.Words;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/**
 * Runs the extreme inputs of the constraints, or the largest inputs of a generator, against the limits.
 *
 * @param glob null for all of them
 */
public record LargeInputsCheck(@Nullable String glob) implements Check {

    public static final LargeInputsCheck ALL = new LargeInputsCheck(null);

    @Override
    public String name() {
        return "large-inputs";
    }

    @Override
    public Outcome run(Context context) throws IOException {
        Problem problem = context.problem();
        AtomicInteger made = new AtomicInteger();
        LargeInputs large = context.inputs()
                .large(() -> context.listener().counted(made.incrementAndGet(), "extreme inputs generated"));
        Outcome.Builder outcome = Outcome.of(this);
        if (!large.error().isEmpty()) {
            outcome.add(Message.Kind.ERROR, large.error());
        }
        // A generator is the usual answer to ? lines that random inputs do not meet, so its author needs no reminder.
        boolean hasPlannedCases = !problem.promises().isEmpty() && Files.exists(problem.casePlan());
        outcome.addAll(
                Message.Kind.NOTE, hasPlannedCases ? List.of() : large.chosen().notes());
        Predicate<TestCase> isChosen = glob == null ? test -> true : TestCase.matching(glob);
        List<TestCase> stored = problem.cases().stream().filter(isChosen).toList();
        List<TestCase> cases =
                large.chosen().besides(stored).stream().filter(isChosen).toList();
        if (glob != null) {
            outcome.add(Message.Kind.GAP, "only the cases of --case were run");
        }
        if (!cases.isEmpty()) {
            RunResult judged = context.judge(problem.withCases(cases), Judge.Mode.UNTIL_FAILURE, "extreme inputs run");
            Run.allOf(judged).forEach(outcome::add);
            outcome.addAll(
                    Message.Kind.WARNING, List.copyOf(judged.caseWarnings().values()));
            long answers = Run.allOf(judged).stream()
                    .filter(run -> run.test().hasAnswerText() && run.verdict() == Verdict.AC)
                    .count();
            outcome.cover(new Outcome.Coverage(judged.cases().size(), answers, false, false));
        }
        outcome.cover(new Outcome.Coverage(
                0, 0, !outcome.hasFailure() && large.chosen().reachedLargest(), false));
        if (large.generator() != null) {
            return outcome.build(
                    Words.count(cases.size(), "input") + " from " + UserInputException.show(large.generator()));
        }
        return outcome.build(cases.isEmpty() ? "" : Words.count(cases.size(), "extreme input"));
    }
}
