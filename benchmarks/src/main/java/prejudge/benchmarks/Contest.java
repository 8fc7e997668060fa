package prejudge.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A saved contest of eight problems in the markup of Codeforces. */
final class Contest {
    private static final String PROBLEM = """
            <div class="problem-statement"><div class="header"><div class="title">%s. Sum</div>
            <div class="time-limit">time limit per test 2 seconds</div>
            <div class="memory-limit">memory limit per test 256 megabytes</div></div>
            <p>Add the numbers.</p>
            <div>Input</div><p>The first line has $n$ ($1 \\le n \\le 2 \\cdot 10^5$).
            The second line has $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 10^9$).</p>
            <div>Output</div><p>Print their sum.</p>
            <div>Example</div><div>Input</div><pre>3<br>1 2 3</pre><div>Output</div><pre>6</pre></div>
            """;

    private Contest() {}

    static void writeInto(Path folder) throws IOException {
        StringBuilder page = new StringBuilder();
        for (char letter = 'A'; letter <= 'H'; letter++) {
            page.append(PROBLEM.formatted(letter));
        }
        Files.writeString(folder.resolve("round.html"), page);
    }
}
