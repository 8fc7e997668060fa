package prejudge.statement.sites;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputRulesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "In one move you can find any two piles and merge them.|Print the size.|''|false",
                "Find any pile with an odd size.|Print its number.|''|true",
                "You can print any such pile.|Print its number.|''|true",
                "Sort them.|Print n numbers \u2014 any order of the piles that works.|''|true",
                "Sort them.|Print the number.|There are other answers for the first test.|true",
                "Sort them.|Print the number.|Another solution is to move the last pile first.|false"
            })
    void severalAnswersAreReadFromWhatIsAskedAndNotFromAMove(
            String story, String output, String note, boolean hasSeveralAnswers) {
        String page = "A. Piles\n\n" + story + "\n\nInput\n\nOne integer $n$.\n\nOutput\n\n" + output
                + "\n\nExamples\n\nInput\n1\nOutput\n1\n\nNote\n\n" + note + "\n";
        assertThat(OutputRules.of(Pages.read(page, "page").get(0)).hasSeveralAnswers())
                .isEqualTo(hasSeveralAnswers);
    }
}
