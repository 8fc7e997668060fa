package prejudge.verify.checks;

import java.io.IOException;
import java.util.Comparator;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.grade.Warning;
import prejudge.io.Words;
import prejudge.problem.Origin;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** Judges the cases of the problem. Its details are the {@link RunResult}. */
public record StoredCasesCheck(Judging judging) implements Check {

    /** How the cases are judged. */
    public interface Judging {
        RunResult judge(Context context) throws IOException;
    }

    public static StoredCasesCheck in(Judge.Mode mode) {
        return new StoredCasesCheck(context -> context.judge(context.problem(), mode, "cases"));
    }

    @Override
    public String name() {
        return "stored-cases";
    }

    @Override
    public Outcome run(Context context) throws IOException {
        Outcome.Builder outcome = Outcome.of(this);
        if (context.problem().cases().isEmpty()) {
            return outcome.build();
        }
        RunResult judged = judging.judge(context);
        outcome.details(judged);
        if (judged.verdict() == Verdict.CE) {
            return outcome.add(Message.Kind.COMPILE_ERROR, judged.message()).build();
        }
        // A failure comes first, so that an error on another case cannot hide it.
        Run.allOf(judged).stream()
                .sorted(Comparator.comparing(run -> !run.verdict().isFailure()))
                .forEach(outcome::add);
        judged.remarks()
                .source()
                .forEach(warning -> outcome.add(Message.Kind.NOTE, warning + "; judge paste fixes that"));
        outcome.addAll(Message.Kind.RISK, judged.remarks().risks());
        judged.caseWarnings().forEach((kind, text) -> outcome.add(meaningOf(kind), text));
        long answers = judged.count(Verdict.AC) + judged.count(Verdict.WA);
        outcome.cover(new Outcome.Coverage(
                judged.cases().size(), answers, !judged.problem().hasOnlySamples(), judged.hasAnswersBeyondSamples()));
        return outcome.build(summaryOf(judged));
    }

    private static String summaryOf(RunResult judged) {
        boolean areSamples = judged.problem().cases().stream().allMatch(test -> test.origin() == Origin.SAMPLE);
        long unchecked = judged.count(Verdict.RAN);
        return Words.count(judged.cases().size(), areSamples ? "sample" : "stored case")
                + (unchecked == 0 ? "" : "; the output of " + unchecked + " was not checked");
    }

    private static Message.Kind meaningOf(Warning.Kind kind) {
        return switch (kind) {
            case THREAD_EXCEPTION, MEMORY -> Message.Kind.WARNING;
            case STATIC_STATE -> Message.Kind.RISK;
            case STATIC_STATE_UNCHECKED -> Message.Kind.GAP;
        };
    }
}
