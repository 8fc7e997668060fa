package prejudge.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.store.SavedCase;
import prejudge.tools.sanitize.Findings;

/**
 * What one check has covered and found.
 *
 * @param summary one line about a check that found nothing, or an empty text
 * @param runs those that later checks may use again
 * @param details a record with more figures, for a command that shows them
 */
public record Outcome(
        String check,
        String summary,
        Coverage coverage,
        List<Run> runs,
        List<Findings.Item> findings,
        List<Message> messages,
        @Nullable Failure failure,
        @Nullable Record details) {

    /**
     * @param answers how many outputs were found to be right or wrong
     * @param hasLimits whether inputs of the largest size passed
     * @param hasAnswers whether so many outputs were checked that they say more than the samples
     */
    public record Coverage(long inputs, long answers, boolean hasLimits, boolean hasAnswers) {
        static final Coverage NONE = new Coverage(0, 0, false, false);

        Coverage plus(Coverage other) {
            return new Coverage(
                    inputs + other.inputs,
                    answers + other.answers,
                    hasLimits || other.hasLimits,
                    hasAnswers || other.hasAnswers);
        }
    }

    public static Builder of(Check check) {
        return new Builder(check.name());
    }

    /** The same outcome, with what the diagnosis has made of its failure. */
    Outcome with(@Nullable Failure diagnosed, List<Message> more) {
        return new Outcome(
                check,
                summary,
                coverage,
                runs,
                findings,
                Stream.concat(messages.stream(), more.stream()).toList(),
                diagnosed,
                details);
    }

    /** Collects the parts of an outcome while its check runs. */
    public static final class Builder {
        private final String check;
        private final List<Run> runs = new ArrayList<>();
        private final List<Findings.Item> findings = new ArrayList<>();
        private final List<Message> messages = new ArrayList<>();
        private Coverage coverage = Coverage.NONE;
        private @Nullable Failure failure;
        private @Nullable Record details;

        private Builder(String check) {
            this.check = check;
        }

        public Builder add(Message.Kind kind, String text) {
            messages.add(new Message(kind, text));
            return this;
        }

        public Builder addAll(Message.Kind kind, List<String> texts) {
            texts.forEach(text -> add(kind, text));
            return this;
        }

        public Builder add(Findings.Item finding) {
            findings.add(finding);
            return this;
        }

        /** The first run that is not clean becomes the failure. */
        public Builder add(Run run) {
            runs.add(run);
            if (failure == null && !run.isClean()) {
                failure = new Failure(check, run, null, "", null, 0, SavedCase.NOT_WANTED, null);
            }
            return this;
        }

        public Builder cover(Coverage more) {
            coverage = coverage.plus(more);
            return this;
        }

        public Builder details(Record figures) {
            details = figures;
            return this;
        }

        public boolean hasFailure() {
            return failure != null;
        }

        /** The summary is dropped if there is a failure or an error. */
        public Outcome build(String summary) {
            boolean hasPassed = failure == null
                    && findings.isEmpty()
                    && messages.stream().noneMatch(message -> message.kind() == Message.Kind.ERROR);
            return new Outcome(
                    check,
                    hasPassed ? summary : "",
                    coverage,
                    List.copyOf(runs),
                    List.copyOf(findings),
                    List.copyOf(messages),
                    failure,
                    details);
        }

        public Outcome build() {
            return build("");
        }
    }
}
