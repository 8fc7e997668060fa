package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prejudge.cases.NewInput;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.judge.CaseResult;
import prejudge.judge.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/**
 * A checker or an interactor that gets an empty answer file may reject a right output, or accept a wrong one. This
 * finds out whether it reads that file: a case is judged again with other answers, to see if the result changes.
 */
final class MissingAnswers {
    private static final int MAX_STORED_CASES = 3;
    private static final int SHOWN_CHARACTERS = 300;
    private static final List<String> TRIAL_ANSWERS = List.of("-1\n", "1000000000\n".repeat(20));

    /** The solution or the interactor may be random, so one difference is not enough. */
    private static final int TRIES = 4;

    private final Problem problem;
    private final SearchTools tools;
    private final boolean possible;

    /** {@code first} is an input as the generator made it. */
    MissingAnswers(SearchTools tools, NewInput first) {
        problem = tools.search().problem();
        this.tools = tools;
        possible = first.answer() == null
                && (tools.jury().usesCheckerOnly() || problem.style().isInteractive());
    }

    /** Throws if a WA or a JE may only come from the empty answer file. */
    void requireNotTheCause(TestCase test, CaseResult result) throws IOException {
        if ((result.verdict() == Verdict.WA || result.verdict() == Verdict.JE) && matters(test, result)) {
            throw new UserInputException(
                    problem.location(),
                    "cannot be judged without answers, because " + explanation()
                            + "\nwith the empty file, the result was "
                            + result.verdict() + " (" + result.message().strip() + ") on this input:\n"
                            + TextFiles.head(test.input(), SHOWN_CHARACTERS).stripTrailing());
        }
    }

    /** A warning, if a pass may only come from the empty answer file. */
    Optional<String> doubtAboutPass(TestCase test, CaseResult result) throws IOException {
        return matters(test, result)
                ? Optional.of("a wrong output may have passed, because " + explanation())
                : Optional.empty();
    }

    private String explanation() {
        String fromGenerator = "let the generator write the answer to a second PrintStream";
        return problem.checking().checker() != null
                ? "the checker reads the answer file, which is empty; give --reference FILE, or " + fromGenerator
                : "the interactor needs the answer file, which is empty; " + fromGenerator
                        + ", or give --reference FILE if it is a testlib interactor that writes an output file";
    }

    private boolean matters(TestCase test, CaseResult result) throws IOException {
        if (!possible || test.hasAnswerText()) {
            return false;
        }
        List<String> answers = new ArrayList<>(TRIAL_ANSWERS);
        if (result.evidence() != null) {
            answers.add(result.received());
        }
        Path folder = tools.session().newFolder();
        Path empty = Files.createFile(folder.resolve("empty"));
        List<TestCase> trials = new ArrayList<>();
        for (String answer : answers) {
            trials.add(test.withAnswer(Files.writeString(folder.resolve("answer-" + trials.size()), answer)));
        }
        problem.cases().stream()
                .filter(TestCase::hasAnswerText)
                .limit(MAX_STORED_CASES)
                .forEach(trials::add);
        for (TestCase trial : trials) {
            if (differ(trial.withAnswer(empty), trial)) {
                return true;
            }
        }
        return false;
    }

    private boolean differ(TestCase without, TestCase with) throws IOException {
        String usual = outcome(without);
        for (int i = 0; i < TRIES; i++) {
            if (outcome(with).equals(usual) || !outcome(without).equals(usual)) {
                return false;
            }
        }
        return true;
    }

    private String outcome(TestCase test) throws IOException {
        CaseResult result = tools.judge().judgeAlone(test);
        return result.verdict() + " " + result.message();
    }
}
