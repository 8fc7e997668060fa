package prejudge.verify.checks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import prejudge.io.Countdown;
import prejudge.io.Words;
import prejudge.problem.Origin;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Unavailable;
import prejudge.tools.sanitize.Findings;
import prejudge.tools.sanitize.Sanitizer;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Message;
import prejudge.verify.Outcome;
import prejudge.verify.Rounds;
import prejudge.verify.Run;

/**
 * Runs the inputs that have passed again, with checks for silent mistakes such as overflow.
 *
 * @param rounds for the random inputs; all the others are run
 * @param origins which of the inputs it takes
 * @param shrinksAll whether any input with a finding is shrunk, and not only a random one
 */
public record SanitizerCheck(Rounds rounds, Predicate<Origin> origins, boolean shrinksAll) implements Check {

    @Override
    public String name() {
        return "sanitizer";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        Sanitizer sanitizer;
        try {
            sanitizer = context.runners().sanitizer();
        } catch (Unavailable e) {
            if (context.solution().language().kind() != Language.Kind.INTERPRETED) {
                outcome.add(Message.Kind.NOTE, "overflow was not checked: " + e.getMessage());
            }
            return outcome.build();
        }
        // The random inputs come first, because they are small, and so show a finding best.
        List<Run> passed = new ArrayList<>(context.earlier().passed(origins));
        passed.sort(Comparator.comparing(run -> !run.origin().isRandom()));
        Countdown time = new Countdown(rounds.seconds());
        long finished = 0;
        for (Run run : passed) {
            if (run.origin().isRandom() && (outcome.hasFailure() || rounds.areOver(finished, time.elapsed()))) {
                continue;
            }
            context.listener().counted(finished, "inputs sanitized");
            Findings found = Findings.of(sanitizer, List.of(run.test()));
            if (!found.items().isEmpty()
                    && !outcome.hasFailure()
                    && (shrinksAll || run.origin().isRandom())) {
                outcome.add(new Run(
                        run.test(),
                        run.result(),
                        found.items().stream().map(Findings.Item::finding).toList(),
                        run.generated()));
            } else {
                found.items().forEach(outcome::add);
            }
            if (!found.notes().isEmpty()) {
                outcome.addAll(Message.Kind.NOTE, found.notes());
                break;
            }
            finished++;
        }
        return outcome.build(
                finished == 0 ? "" : "no overflow or other silent mistake on " + Words.count(finished, "input"));
    }
}
