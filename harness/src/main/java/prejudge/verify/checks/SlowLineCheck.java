package prejudge.verify.checks;

import java.io.IOException;
import java.util.List;
import prejudge.grade.Headroom;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.verify.Causes;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** If the solution takes over half of the time limit, finds the line that takes the time. */
public record SlowLineCheck() implements Check {

    @Override
    public String name() {
        return "slow-line";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        TestCase slowest = context.earlier()
                .slowestPassed(origin -> !origin.isRandom())
                .filter(run ->
                        Headroom.of(context.problem(), List.of(run.result())).isLowInTime())
                .map(Run::test)
                .orElse(null);
        if (slowest != null) {
            new Causes(context)
                    .slowLine(slowest, warning -> outcome.add(Message.Kind.WARNING, warning))
                    .ifPresent(cause -> outcome.add(
                            Message.Kind.RISK, cause.place() + ": on " + slowest.name() + ", " + cause.explanation()));
        }
        return outcome.build();
    }
}
