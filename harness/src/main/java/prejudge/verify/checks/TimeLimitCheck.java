package prejudge.verify.checks;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.tools.bench.Bench;
import prejudge.tools.bench.BenchResult;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** Runs the slowest inputs several times with JMH. Its details are the {@link BenchResult}. */
public record TimeLimitCheck(Measurement measurement) implements Check {

    public static final String NAME = "time-limit";

    /** Solutions that are compared take turns, so they are measured together, before this check runs for each. */
    public interface Measurement {
        Optional<BenchResult> of(Context context) throws IOException, CompileError;
    }

    /** A few cold runs. It is left out for a problem or a language that {@code bench} does not support. */
    public static TimeLimitCheck quick() {
        return new TimeLimitCheck(context -> {
            List<Run> passed = context.earlier().passed(origin -> !origin.isRandom());
            if (!Bench.supports(context.problem())
                    || !JavaLanguage.isJava(context.solution().path())
                    || passed.isEmpty()) {
                return Optional.empty();
            }
            Bench.Solution solution = new Bench.Solution(context.solution(), context.problem(), passed);
            return Optional.of(Bench.run(context.session(), List.of(solution), Bench.Depth.GATE, step -> {})
                    .get(0));
        });
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        measurement.of(context).ifPresent(result -> {
            result.runs().forEach(outcome::add);
            outcome.addAll(Message.Kind.NOTE, result.notes())
                    .addAll(Message.Kind.RISK, result.warnings())
                    .details(result);
        });
        return outcome.build();
    }
}
