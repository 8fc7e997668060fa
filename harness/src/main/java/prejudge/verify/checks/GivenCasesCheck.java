package prejudge.verify.checks;

import java.io.IOException;
import java.util.List;
import prejudge.grade.Judge;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.inputs.Validity;
import prejudge.io.UserInputException;
import prejudge.problem.TestCase;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/** Judges the inputs that the user has named with {@code --case}. */
public record GivenCasesCheck(List<TestCase> cases) implements Check {

    @Override
    public String name() {
        return "given-cases";
    }

    @Override
    public Outcome run(Context context) throws IOException {
        for (TestCase test : cases) {
            Validity validity = context.inputs().validators().validate(test);
            if (!validity.isValid()) {
                throw new UserInputException(test.input(), validity.reason() + "; fix the input or problem.yaml");
            }
        }
        RunResult judged = context.judge(context.problem().withCases(cases), Judge.Mode.UNTIL_FAILURE, "cases");
        Outcome.Builder outcome = Outcome.of(this);
        Run.allOf(judged).forEach(outcome::add);
        long answers = judged.count(Verdict.AC) + judged.count(Verdict.WA);
        return outcome.cover(new Outcome.Coverage(judged.cases().size(), answers, false, false))
                .build();
    }
}
