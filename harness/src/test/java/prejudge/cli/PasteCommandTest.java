package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PasteCommandTest extends CliTestBase {

    @Test
    void runAndPasteUseTheLibrary() throws IOException {
        write("lib/Three.java", "class Three { static int value() { return 3; } }");
        program("Main", "System.out.println(Three.value());");
        example("1", "1 2", "3");
        run("--library", "lib").passes();
        Outcome pasted = judge("paste", "Main.java", "--library", "lib");
        assertThat(pasted.out()).contains("class Three");
        assertThat(pasted.err()).contains("1 AC of 1 case");
    }

    @Test
    void printsNothingThatFailsItsSamplesOrNeedsWhatWasCut() throws IOException {
        example("1", "1 2", "4");
        program("Main", SUM);
        assertThat(judge("paste", "Main.java"))
                .extracting(Outcome::exit, Outcome::out)
                .containsExactly(1, "");
        assertThat(judge("paste", "Main.java", "--no-samples", "--class", "Solution")
                        .out())
                .contains("public class Solution {");
        program("Main", "// BEGIN CUT HERE\nint n = 4;\n// END CUT HERE\nSystem.out.println(n);");
        judge("paste", "Main.java", "--json").is(1, "CE", "cannot find symbol");
    }
}
