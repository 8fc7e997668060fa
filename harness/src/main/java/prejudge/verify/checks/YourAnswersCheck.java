package prejudge.verify.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;
import prejudge.inputs.store.CaseStore;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** Asks the user for the right answers to the inputs to check by hand. Each answer is judged at once, and becomes a case. */
public record YourAnswersCheck(User user, CaseStore store) implements Check {

    private static final String CASE_NAME = "your answer";

    public interface User {
        /** The right output for the item's input, or empty if the user leaves it out. */
        Optional<String> answerTo(ByHandCheck.Item item, List<String> promises) throws IOException;
    }

    @Override
    public String name() {
        return "your-answers";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        List<ByHandCheck.Item> open = new ArrayList<>();
        for (ByHandCheck.Item item : context.earlier()
                .details(ByHandCheck.Items.class)
                .map(ByHandCheck.Items::all)
                .orElse(List.of())) {
            Optional<String> answer = outcome.hasFailure()
                    ? Optional.empty()
                    : user.answerTo(item, context.problem().promises());
            if (answer.isPresent()) {
                judgeAndKeep(context, item, answer.get(), outcome);
            } else {
                open.add(item);
            }
        }
        return outcome.details(new ByHandCheck.Items(open)).build();
    }

    private void judgeAndKeep(Context context, ByHandCheck.Item item, String answer, Outcome.Builder outcome)
            throws IOException, CompileError {
        Path folder = context.session().newFolder();
        TestCase test = context.problem()
                .newCase(CASE_NAME, Files.writeString(folder.resolve("input"), item.input()), Origin.GIVEN)
                .withAnswer(Files.writeString(folder.resolve("answer"), answer));
        CaseResult result = context.runners().judge().judgeAlone(test);
        if (result.verdict() == Verdict.JE) {
            outcome.add(Message.Kind.ERROR, "the answer '" + answer.strip() + "' was not saved: " + result.message());
            return;
        }
        String warning = store.save(new CaseStore.Request(test, Origin.ADDED, null, true, "run again with --save DIR"))
                .warning();
        if (!warning.isEmpty()) {
            outcome.add(Message.Kind.WARNING, warning);
        }
        outcome.add(new Run(test, result)).cover(new Outcome.Coverage(0, 1, false, false));
    }
}
