package prejudge.statement.methods;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ConstraintsSectionTest {
    private static List<String> items(String section) {
        return ConstraintsSection.sentences(
                "Method signature: int f(int n, int m)\nConstraints\n" + section + "\nExamples\n");
    }

    @Test
    void anIndentedListStaysWithTheItemAboveIt() {
        assertThat(items("- If n is even:\n  - m will be 5.\n- n will be 4."))
                .containsExactly("If n is even: - m will be 5.", "n will be 4.");
    }

    @Test
    void anIntroductionTakesTheItemsAfterIt() {
        assertThat(items("- m will be 5.\n- One of the following will hold.\n- n will be 4.\n- n will be 6."))
                .containsExactly("m will be 5.", "One of the following will hold. - n will be 4. - n will be 6.");
    }
}
