package prejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import prejudge.verify.checks.ByHandCheck;
import prejudge.verify.checks.YourAnswersCheck;

/** Asks for the right answers on the terminal. */
public final class QuestionText implements YourAnswersCheck.User {
    private final BufferedReader in;
    private final Terminal out;

    public QuestionText(InputStream in, Terminal out) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = out;
    }

    /** The solution's output is not shown, so that it cannot influence the answer. */
    @Override
    public Optional<String> answerTo(ByHandCheck.Item item, List<String> promises) throws IOException {
        out.wholeBlock("input", item.input());
        AdviceText.promises(out, promises);
        out.say("Type the right output, and then an empty line. An empty line alone leaves this input out.");
        StringBuilder answer = new StringBuilder();
        for (String line = in.readLine(); line != null && !line.isBlank(); line = in.readLine()) {
            answer.append(line).append('\n');
        }
        return answer.isEmpty() ? Optional.empty() : Optional.of(answer.toString());
    }
}
