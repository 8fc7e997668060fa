package prejudge.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeTestBase;
import prejudge.io.Countdown;

class KeptTest extends FakeTestBase {
    private final Kept kept = new Kept(1000);

    @Test
    void theValuesThatWereNotUsedForTheLongestTimeMakeRoom() {
        List<String> value = List.of("x".repeat(400));
        kept.put(List.of("a"), value);
        kept.put(List.of("b"), value);
        assertThat(kept.get(List.of("a"))).contains(value);
        kept.put(List.of("c"), value);
        kept.put(List.of("d"), List.of("x".repeat(1000)));
        assertThat(Stream.of("a", "b", "c", "d")
                        .filter(key -> kept.get(List.of(key)).isPresent()))
                .containsExactly("a", "c");
    }

    private String largest(String rule) throws IOException {
        write("problem.yaml", "input: n\nconstraints: " + rule);
        try (Validators validators = new Validators(session, problem())) {
            return Files.readString(ExtremeMaker.inputsOf(session, problem(), validators, kept, Countdown.ENDLESS)
                    .get(1, Countdown.ENDLESS)
                    .orElseThrow()
                    .input());
        }
    }

    @Test
    void anInputIsUsedAgainOnlyForTheSameConstraints() throws IOException {
        write("problem.yaml", "input: n\nconstraints: 1 <= n <= 9");
        kept.put(List.of(problem().constraints().source(), "max-high", "0"), List.of("8\n", "", "false"));
        assertThat(largest("1 <= n <= 9")).isEqualTo("8\n");
        assertThat(largest("1 <= n <= 7")).isEqualTo("7\n");
    }

    private String answerOf(String expression) throws IOException {
        write(
                "submissions/accepted/R.java",
                "class R { public static void main(String[] a) { System.out.print(" + expression + "); } }");
        try (Jury jury = new Jury(session, problem(), null, true, kept)) {
            return ((Answer.Answered) jury.answer(NewInput.of("1\n"), Wait.USUAL)).text();
        }
    }

    @Test
    @Tag("slow")
    void anAnswerIsUsedAgainOnlyForTheSameReference() throws IOException {
        write("problem.yaml", "class: Main");
        String first = answerOf("System.nanoTime()");
        assertThat(answerOf("System.nanoTime()")).isEqualTo(first);
        assertThat(answerOf("42")).isEqualTo("42");
    }
}
