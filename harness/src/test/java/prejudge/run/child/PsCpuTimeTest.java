package prejudge.run.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsCpuTimeTest {
    @ParameterizedTest
    @CsvSource({"'  0:00.03\n',30", "1:02.50,62500", "'1:02,50',62500", "125:00.00,7500000", "01:02:03,3723000"})
    void readsTheFormatsOfMacOsAndLinux(String text, long millis) {
        assertThat(PsCpuTime.parse(text)).isEqualTo(millis * 1_000_000);
    }

    @Test
    void aProcessThatHasEndedHasNoTime() {
        assertThat(PsCpuTime.parse("")).isNegative();
    }

    /** On Linux, {@code ps} rounds down to whole seconds. */
    @Test
    void agreesWithTheJdkAboutThisProcess() {
        assumeTrue(new File("/bin/ps").canExecute());
        while (ownTime().toMillis() < 1500) {
            Thread.onSpinWait();
        }
        Duration before = ownTime();
        Duration asked = Duration.ofNanos(PsCpuTime.ask(ProcessHandle.current().pid()));
        assertThat(asked).isBetween(before.minusMillis(1100), ownTime().plusMillis(100));
    }

    private static Duration ownTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
