package prejudge.grade.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionsTest {
    /** A slash stands for a line break. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6|3 3|-1|true",
                "6|6|-1|true",
                "1|-1|0 1|true",
                "6|3 3|NO|true",
                "6|YES/3 3|no|true",
                "1|NO|YES/0 1|true",
                "6|3 3|''|true",
                "2/6/1|YES/3 3/NO|NO/YES/0 1|true",
                "2/6/1|3 3/-1|-1/-1|true",
                "4|YES/RR|NO|true",
                "4|1 2|Impossible|true",
                "4|true|false|true",
                "6|3 3|1 5|false",
                "6|YES/3 3|yes 1 5|false",
                "2/6/1|3 3/-1|1 5/-1|false",
                "2/6/1|YES/3 3/NO|YES/1/5/NO|false",
                "0|0 0|-1 1|false",
                "0|0 0|-1/1|false",
                "2/-1 5|5|-1|false",
                "2/1/2|1/-2 2|-1/2 -2|false",
                "no|on|no|false",
                "NO|YES/ON|YES/NO|false"
            })
    void onlyAnotherDecisionIsCertainlyWrong(String input, String answer, String output, boolean isWrong) {
        assertThat(Decisions.differ(
                        input.replace('/', '\n'), answer.replace('/', '\n') + "\n", output.replace('/', '\n') + "\n"))
                .isEqualTo(isWrong);
    }
}
