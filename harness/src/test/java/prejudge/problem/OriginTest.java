package prejudge.problem;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginTest {
    @ParameterizedTest
    @CsvSource({
        "sample/1,SAMPLE",
        "Example_2,SAMPLE",
        "secret/big,STORED",
        "secret/stress-12,STRESS",
        "A_stress-1,STRESS",
        "distress-1,STORED",
        "hunt-1,HUNT",
        "added-3,ADDED"
    })
    void theNameOfAStoredCaseGivesItsOrigin(String name, Origin origin) {
        assertThat(Origin.ofStoredCase(name)).isEqualTo(origin);
    }
}
