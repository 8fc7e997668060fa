package prejudge.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import prejudge.constraints.Constraints;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.plan.Stuck;

class ScheduleTest {
    /** The share of 3000 rounds with a large number, if such a round takes a hundred times as long as another. */
    private static double largeShare(boolean isTimed) throws Stuck {
        SourceLine key = new SourceLine("n", "problem.yaml", 1, 0);
        Constraints constraints = Constraints.ofLayout(
                List.of(key), List.of(new SourceLine("1 <= n <= 10^9", "problem.yaml", 2, 0)), key);
        Schedule schedule = new Schedule(constraints.generator(), constraints.generator(), isTimed);
        RareInputs none = new RareInputs(constraints.generator());
        int large = 0;
        for (int round = 0; round < 3000; round++) {
            boolean isLarge = schedule.next(round, 0, new SplittableRandom(round), none)
                            .input()
                            .value()
                            .largestNumber()
                    > 10_000;
            schedule.given();
            schedule.judged(isLarge ? 100 : 1);
            large += isLarge ? 1 : 0;
        }
        return large / 3000.0;
    }

    @Test
    void slowLargeInputsAreRareOnlyIfTheTimeIsLimited() throws Stuck {
        assertThat(largeShare(false)).isGreaterThan(0.08);
        assertThat(largeShare(true)).isBetween(0.002, 0.02);
    }
}
