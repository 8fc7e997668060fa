package prejudge.run.child;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UsageTest {
    /** This is the memory that is limited on a system with no {@code /proc}. */
    @Test
    void thePeakOfTheHeapIncludesALargeArray() {
        byte[] large = new byte[150 << 20];
        assertThat(Usage.heapPeakKb())
                .isBetween(large.length / 1024L, 2 * Runtime.getRuntime().maxMemory() / 1024);
    }
}
