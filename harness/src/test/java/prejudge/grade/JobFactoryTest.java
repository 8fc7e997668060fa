package prejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import prejudge.fake.FakeTestBase;
import prejudge.run.process.Job;
import prejudge.run.process.KillLimits;

class JobFactoryTest extends FakeTestBase {
    private Job job(String yaml, String input) throws IOException {
        write("problem.yaml", yaml);
        write("1.in", input);
        return new JobFactory(session, problem()).jobOf(problem().cases().get(0), KillLimits.ofWallTime(1));
    }

    @Test
    void stdinIsACleanCopyOfTheInput() throws IOException {
        assertThat(Files.readString(job("", "\ufeff1\r\n2").stdin())).isEqualTo("1\n2\n");
    }

    @Test
    void anInputFileIsGivenBesideStdin() throws IOException {
        Job job = job("input_file: in.txt", "1");
        assertThat(job.files()).containsExactly(Map.entry("in.txt", job.stdin()));
    }

    @Test
    void aProblemThatNamesBothFilesHasNoStdin() throws IOException {
        Job job = job("input_file: in.txt\noutput_file: out.txt", "1");
        assertThat(job.stdin()).isNull();
        assertThat(job.files().get("in.txt")).hasContent("1");
    }

    @Test
    void aMethodGetsArgumentsAndNoStdin() throws IOException {
        assertThat(job("method: int add(int a, int b)", "1\n2"))
                .extracting(Job::stdin, Job::arguments)
                .containsExactly(null, List.of(1, 2));
    }

    @Test
    void theOutputLimitGrowsWithTheCaseUnlessItIsStated() throws IOException {
        String large = "1".repeat(5 << 20);
        assertThat(job("", large).limits().outputBytes()).isEqualTo(10 << 20);
        assertThat(job("limits: {output: 1}", large).limits().outputBytes()).isEqualTo(1 << 20);
    }
}
