package prejudge.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpeedupTest {
    @Test
    void aDifferenceIsClearOnlyIfTheRangesAreWellApart() {
        List<Double> slow = List.of(300.0, 330.0, 310.0);
        assertThat(Speedup.of(List.of(31.0, 30.0, 90.0), slow, 0)).contains(new Speedup(0.1, true));
        assertThat(Speedup.of(slow, List.of(31.0, 30.0, 90.0), 0)).contains(new Speedup(10, true));
        assertThat(Speedup.of(List.of(155.0, 150.0, 305.0), slow, 0)).contains(new Speedup(0.5, false));
        assertThat(Speedup.of(List.of(280.0, 280.0, 280.0), slow, 0)
                        .orElseThrow()
                        .isClear())
                .isFalse();
        assertThat(Speedup.of(List.of(), slow, 0)).isEmpty();
    }

    @Test
    void oneStepOfTheClockIsNoDifference() {
        assertThat(Speedup.of(List.of(30.0), List.of(40.0), 10)).contains(new Speedup(0.75, false));
    }
}
