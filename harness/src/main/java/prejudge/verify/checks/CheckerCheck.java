package prejudge.verify.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import prejudge.grade.OutputJudge;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;

/** A checker that accepts a nonsense output checks nothing, so the outputs that it accepts must not give a pass. */
public record CheckerCheck() implements Check {
    @Override
    public String name() {
        return "checker";
    }

    @Override
    public Outcome run(Context context) throws IOException {
        Problem problem = context.problem();
        Outcome.Builder outcome = Outcome.of(this);
        Optional<TestCase> answered =
                problem.cases().stream().filter(TestCase::hasAnswerText).findFirst();
        if (problem.checking().checker() != null
                && problem.style().writesOutput()
                && answered.isPresent()
                && acceptsNonsense(context, answered.get())) {
            outcome.add(
                    Message.Kind.GAP,
                    "the checker accepts a nonsense output, so the outputs were not checked; fix the checker");
        }
        return outcome.build();
    }

    private static boolean acceptsNonsense(Context context, TestCase test) throws IOException {
        Path nonsense = Files.writeString(context.session().newFolder().resolve("output"), OutputJudge.NONSENSE);
        try (OutputJudge judge = new OutputJudge(context.session(), context.problem())) {
            return judge.difference(test, test.withAnswer(nonsense)).isEmpty();
        } catch (UserInputException e) {
            return false; // Many checkers crash on such an output.
        }
    }
}
