package prejudge.verify;

import java.nio.file.Path;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.store.CaseStore;
import prejudge.inputs.store.SavedCase;
import prejudge.problem.Origin;

/**
 * Where a command saves the inputs that it finds.
 *
 * @param origin gives the name of a saved case
 * @param takesFindings whether an input is also saved if only the sanitizer objects to it
 */
public record Destination(CaseStore store, Origin origin, boolean takesFindings) {

    /** An input that is not worth judging is kept away from the cases. */
    public SavedCase save(Run run, Jury jury, boolean isWorthJudging) {
        NewInput generated = run.generated();
        Path reference = generated != null && generated.isAnsweredByReference()
                ? jury.reference().orElse(null)
                : null;
        boolean hasOwnAnswer = run.origin() == Origin.JOINED;
        return store.save(new CaseStore.Request(
                hasOwnAnswer ? run.test().withAnswer(null) : run.test(),
                origin,
                reference,
                isWorthJudging && !hasOwnAnswer,
                "run again with the same --seed, and --save DIR"));
    }
}
