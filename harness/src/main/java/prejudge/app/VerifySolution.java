package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.Kept;
import prejudge.inputs.store.CaseStore;
import prejudge.io.UserInputException;
import prejudge.run.lang.CompileError;
import prejudge.verify.Check;
import prejudge.verify.Verification;
import prejudge.verify.checks.YourAnswersCheck;

/** {@code judge verify}: says whether to submit. */
public record VerifySolution(Selection selection, Options options) {
    /** {@code save} is null for the problem's folder, and {@code user} is null if nothing is asked. */
    public record Options(
            double seconds,
            long seed,
            @Nullable Path save,
            @Nullable String where,
            YourAnswersCheck.@Nullable User user) {}

    public VerifySolution {
        if (!(options.seconds() >= 0) || Double.isInfinite(options.seconds())) {
            throw new UserInputException("--seconds: give 0 or a number above it");
        }
        CaseStore.requireFolder(options.save());
    }

    /** {@code kept} lasts from one run of {@code --watch} to the next. */
    public Results<Verification> run(Kept kept, Progress progress) throws IOException, CompileError {
        try (Opener opener = new Opener(selection)) {
            return opener.forEach(progress, location -> {
                Opened opened = opener.withSolution(
                        opener.problem(location, Opener.TO_JUDGE).requireCases());
                List<Check> questions = options.user() == null
                        ? List.of()
                        : List.of(new YourAnswersCheck(options.user(), opened.store(options.save())));
                Verification verification = opened.verify(
                        CheckLists.verify(options.seconds(), questions),
                        CheckLists.verifyBudget(options.seconds(), options.seed()),
                        options.seconds() == 0 ? null : opened.destination(options.save()),
                        kept,
                        options.where(),
                        progress);
                return List.of(new Concluded<>(verification, Conclusion.of(verification)));
            });
        }
    }
}
