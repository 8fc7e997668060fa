package prejudge.verify.checks;

import java.io.IOException;
import java.util.List;
import prejudge.grade.CaseResult;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Language;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** The user's own JVM options may raise a limit, but the arena does not have them. So the cases run again without them. */
public record OwnOptionsCheck() implements Check {

    @Override
    public String name() {
        return "own-options";
    }

    @Override
    public Outcome run(Context context) throws IOException {
        Problem problem = context.problem();
        List<String> options = problem.setup().jvmOptions();
        List<TestCase> passed = context.earlier().passed(origin -> !origin.isRandom()).stream()
                .map(Run::test)
                .toList();
        Outcome.Builder outcome = Outcome.of(this);
        if (options.isEmpty()
                || passed.isEmpty()
                || context.solution().language().kind() != Language.Kind.BUILT_IN) {
            return outcome.build();
        }
        RunResult judged = context.judge(
                problem.withoutJvmOptions().withCases(passed),
                Judge.Mode.UNTIL_FAILURE,
                "cases run without your JVM options");
        if (judged.verdict().isFailure()) {
            CaseResult failure = judged.firstWith(judged.verdict()).orElseThrow();
            outcome.add(
                    Message.Kind.RISK,
                    "it passes only with your own " + String.join(" ", options) + "; with the flags of "
                            + problem.setup().arena() + ", " + failure.name() + " gets " + failure.verdict() + ": "
                            + failure.headline());
        }
        return outcome.build();
    }
}
