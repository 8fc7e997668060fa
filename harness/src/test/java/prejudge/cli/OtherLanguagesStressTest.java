package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code stress} with solutions, generators and references in C, Python and shell scripts. */
@Tag("slow")
class OtherLanguagesStressTest extends CliTestBase {

    private static void assertFindsWrongAnswer(Outcome stress) {
        assertThat(stress.exit() + " " + stress.at("/failure/verdict"))
                .as(stress.toString())
                .isEqualTo("1 WA");
    }

    @Test
    void stressFindsTheProgramsBesideTheSolution() throws IOException {
        write("a/1.in", "2\n");
        write("a/1.ans", "4\n");
        write("a.c", """
                #include <stdio.h>
                int main() { int n; scanf("%d", &n); printf("%d\\n", n * n); }
                """);
        write("Gen.py", "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(50000, 60000))");
        write("Brute.c", """
                #include <stdio.h>
                int main() {
                #ifndef ONLINE_JUDGE
                    freopen("input.txt", "r", stdin);
                #endif
                    long long n = 0; scanf("%lld", &n); printf("%lld\\n", n * n);
                }
                """);
        assertThat(judge("run", "a").out()).contains("a.c on a (icpc, C, 2 s", "1 AC of 1 case");
        Outcome found = judge("stress", "a", "--json");
        assertFindsWrongAnswer(found);
        long n = Long.parseLong(found.at("/failure/input").strip());
        assertThat(found.at("/failure/expected")).isEqualTo(n * n + "\n");
    }

    @Test
    void aSubmissionThatCannotBeTheReferenceIsPassedOver() throws IOException {
        write("p/problem.yaml", "constraints: |\n  1 <= n <= 20\ninput: |\n  n\n");
        write("p/data/sample/1.in", "1\n");
        write("p/data/sample/1.ans", "1\n");
        write("p/submissions/accepted/a.c", "#include <only_in_the_arena.h>\n");
        write("mine.py", "print(min(int(input()), 5))\n");
        judge("stress", "mine.py", "p").isRefused("a.c does not compile");
        write("p/submissions/accepted/b/run", "#!/bin/sh\nexec cat\n");
        write("p/submissions/accepted/b/unused.py", "raise SystemExit(1)\n");
        assertFindsWrongAnswer(judge("stress", "mine.py", "p", "--rounds", "500", "--json"));
    }

    @Test
    void aSolutionIsNeverItsOwnReference() throws IOException {
        write("p/problem.yaml", "constraints: |\n  1 <= n <= 20\ninput: |\n  n\n");
        write("p/data/sample/1.in", "1\n");
        write("p/data/sample/1.ans", "1\n");
        write("p/submissions/accepted/a.py", "print(min(int(input()), 5))\n");
        write("p/submissions/accepted/b.py", "print(int(input()))\n");
        write("mine.py", "print(min(int(input()), 5))\r\n");
        assertFindsWrongAnswer(judge("stress", "mine.py", "p", "--rounds", "500", "--json"));
    }
}
