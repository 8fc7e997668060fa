package prejudge.statement.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.io.UserInputException;
import prejudge.statement.Names;
import prejudge.statement.NewProblem;

/** An invented problem, in each layout that people save. */
class StatementTest {
    private static final String TEXT = """
            Problem Statement
            Count the pebbles.
            Definition
            \u00a0\u00a0
            Class:
            Pebbles
            Method:
            count
            Method signature:
            long long count(vector <string> jars, int gap)
            Limits
            Time limit (s):
            3.500
            Memory limit (MB):
            64
            Examples
            0)
            \u00a0\u00a0
            {"o\u00a0 o",
             "<o>"}
            2
            Returns: 3
            There are two ways:
            1) by jar
            2) by colour
            1)

            { }
            -1
            Returns: 12345678901
            """;

    private static final String ARENA = """
            <html><body><table><tr><td><h3>Definition</h3></td></tr><tr><td>Class:</td><td>Pebbles</td></tr>\
            <tr><td>Method:</td><td>count</td></tr><tr><td>Method signature:</td><td>long count(String[] jars, int gap)</td></tr>\
            <tr><td>Time limit (s):</td><td>3.500</td></tr><tr><td>Memory limit (MB):</td><td>64</td></tr>\
            <tr><td><h3>Examples</h3></td></tr><tr><td>0)</td></tr><tr><td>&#160;</td><td><pre>{&quot;o  o&quot;,
             &quot;&lt;o&gt;&quot;}</pre><pre>2</pre><pre>Returns: 3</pre><p>Three.</p></td></tr>\
            <tr><td>1)</td></tr><tr><td><pre>{}</pre><pre>-1</pre><pre>Returns: 12345678901</pre></td></tr></table></body></html>""";

    private static final String GREED_EXAMPLE = """
            <li class="testcase"><div class="tag">input</div><ul>
            <li><span class="name">jars</span> <span class="value">%s</span></li>
            <li><span class="name">gap</span> <span class="value">%s</span></li></ul>
            <div class="testcase-output"><div class="tag">output</div><span class="prefix">Returns</span>
            <span class="value">%s</span></div><div class="testcase-annotation">Returns: a remark</div></li>
            """;

    private static final String GREED = """
            <html><body><ul><li><span class="definition-name">Class</span> <span>Pebbles</span></li>
            <li><span class="definition-name">Method</span> <span>count</span></li>
            <li><span class="definition-name">Method signature</span> <span>long count(string[] jars,
              int gap)</span></li><li><span class="limit-name">Time limit (s)</span> <span>3.500</span></li>
            <li><span class="limit-name">Memory limit (MB)</span> <span>64</span></li></ul><h2>Test cases</h2><ol>
            """ + GREED_EXAMPLE.formatted("{ \"o  o\",<br/> \"&lt;o&gt;\" }", 2, 3)
            + GREED_EXAMPLE.formatted("{ }", -1, 12345678901L) + "</ol></body></html>";

    private static final String RENDERED = ARENA.substring(0, ARENA.indexOf("<tr><td>0)")) + """
            </table><h3>Example 1</h3><h4>Input</h4><p><c>["o  o",<br/> "&lt;o&gt;"],<br/>2</c></p><h4>Output</h4><p><c>3</c></p>
            <h3>Example 2</h3><h4>Input</h4><p><c>[],<br/>-1</c></p><h4>Output</h4><p><c>12345678901</c></p>""";

    static List<String> layouts() {
        return List.of(
                TEXT,
                TEXT.replace("Examples", "EXAMPLES").replace("Definition", "DEFINITION"),
                TEXT.replaceAll("(?m)^\\d\\)$", ""),
                ARENA.replaceAll("<td>\\d\\)</td>", ""),
                RENDERED,
                GREED.replace("Method</span>", "Method</span>" + " ".repeat(1000)),
                ARENA,
                ARENA.replace("<td>", "\n  <td>").replace("&#160;", "&nbsp;"),
                GREED,
                TEXT.replace(":\n", ":\t"),
                "#include <vector>\n/*\n" + TEXT.indent(4) + "*/\nclass Pebbles {};",
                TEXT.replaceAll("(?m)^", "// ") + "class Pebbles {}",
                "/**\n" + TEXT.replaceAll("(?m)^", " * ") + " */");
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void readsEveryLayoutAlike(String saved) {
        NewProblem newProblem = Statement.parse(saved, "s").newProblem();
        assertThat(newProblem.yaml()).isEqualTo("""
                name: Pebbles
                arena: topcoder
                class: Pebbles
                method: long count(String[] jars, int gap)
                limits: {time_limit: 3.5, memory: 64}
                # Describe the input to get generated tests and input validation; see docs/constraints.md. For example:
                # constraints: |
                #   1 <= jars.length <= 50
                #   jars[i] matches [a-z]{1,50}
                #   1 <= gap <= 100
                """);
        assertThat(newProblem.examples())
                .containsExactly(
                        new NewProblem.Example("0", "{\"o  o\", \"<o>\"}\n2\n", "3\n"),
                        new NewProblem.Example("1", "{}\n-1\n", "12345678901\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "'If there are several, you may return any of them.',1",
        "Any valid order will be accepted.,1",
        "Any value with a small relative error will be accepted.,0",
        "Return the number of pebbles in any jar.,0"
    })
    void saysWhenACheckerIsNeeded(String sentence, int notes) {
        assertThat(Statement.parse(TEXT.replace("Count the pebbles.", sentence), "s")
                        .notes())
                .hasSize(notes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Returns: 3|''|example 0",
                "Returns: 12345678901|''|example 1",
                "-1|minus|s:26: cannot read example 1: expected an int",
                "Returns: 3|Returns: 3 4|example 0",
                "Examples|''|no 'Examples'",
                "Class:|''|no Definition",
                "int gap|bool gap|'bool' is not a supported type"
            })
    void anExampleThatCannotBeReadIsAnError(String piece, String replacement, String message) {
        assertThatThrownBy(() -> Statement.parse(TEXT.replace(piece, replacement), "s"))
                .isInstanceOf(UserInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A. Two Sums|a-two-sums|ATwoSums",
                "../../etc|etc|Etc",
                "2048|2048|Problem2048",
                "\u0416\u0443\u043a|problem|Problem",
                "A. \u0416\u0443\u043a|a-problem|A",
                "A|a|A",
                "CON|con-problem|ProblemCON",
                "string|string|ProblemString",
                "Caf\u00e9 <b>|cafe-b|CafeB"
            })
    void anyTitleGivesSafeNames(String title, String folder, String className) {
        assertThat(List.of(Names.folder(title), Names.className(title))).containsExactly(folder, className);
    }
}
