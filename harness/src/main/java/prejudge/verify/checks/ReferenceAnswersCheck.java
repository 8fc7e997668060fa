package prejudge.verify.checks;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import prejudge.grade.CaseJudge;
import prejudge.grade.CaseResult;
import prejudge.grade.Verdict;
import prejudge.inputs.Answer;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.io.Words;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Run;

/**
 * Checks the outputs for the inputs that have passed with no answer. The smallest come first, and the check ends at the first
 * that the reference cannot answer.
 *
 * @param origins which of those inputs it takes
 */
public record ReferenceAnswersCheck(Predicate<Origin> origins) implements Check {

    private static final int MAX_INPUT_BYTES = 32 << 20;

    @Override
    public String name() {
        return "reference-answers";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        Jury jury = context.inputs().jury();
        // A checker gets an empty answer file only if other inputs have shown that it can do without.
        boolean hasCheckerOnly = jury.usesCheckerOnly()
                && context.earlier().coverage().hasAnswers()
                && !context.earlier().has(Message.Kind.GAP);
        if (jury.reference().isEmpty() && !hasCheckerOnly) {
            return outcome.build();
        }
        long answers = 0;
        for (TestCase unanswered : unansweredInputs(context)) {
            context.listener().counted(answers, "large outputs checked");
            NewInput input = NewInput.read(unanswered);
            Answer answer = hasCheckerOnly
                    ? new Answer.Answered("")
                    : jury.answer(input, context.budget().referenceWait());
            if (answer.hasFailed()) {
                context.listener()
                        .noted("the answer to " + unanswered.name() + " is not known, because " + answer.reason());
                break;
            }
            input = input.with(answer);
            TestCase test = jury.withAnswerOf(input, unanswered);
            CaseJudge judge = context.runners().judge();
            CaseResult result = judge.judge(test, context.runners().quickest(judge));
            outcome.add(new Run(test, result, List.of(), input));
            answers += result.verdict() == Verdict.RAN ? 0 : 1;
            if (outcome.hasFailure()) {
                break;
            }
        }
        outcome.cover(new Outcome.Coverage(0, answers, false, false));

        return outcome.build(answers == 0 ? "" : context.agreement() + Words.count(answers, "more input"));
    }

    private List<TestCase> unansweredInputs(Context context) {
        return context.earlier().passed(origins).stream()
                .filter(run -> run.verdict() == Verdict.RAN)
                .map(Run::test)
                .filter(test -> test.answer() == null && test.input().toFile().length() <= MAX_INPUT_BYTES)
                .sorted(Comparator.comparingLong(test -> test.input().toFile().length()))
                .toList();
    }
}
