package prejudge.run.child;

import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Lets a fake generator draw as a real one does. */
public final class TestDraws {
    private TestDraws() {}

    /** Calls a generator with a job's arguments, and returns what a child JVM would report. */
    public static Object[] generate(List<Object> plan, Function<Random, String> generator) {
        RecordingRandom random = new RecordingRandom(
                (Long) plan.get(0),
                RecordingRandom.Bias.values()[(Integer) plan.get(1)],
                (long[]) plan.get(2),
                (Integer) plan.get(3),
                (Long) plan.get(4));
        String input = generator.apply(random);
        return new Object[] {random.values(), random.bounds(), input, null};
    }
}
