package prejudge.constraints.generate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Domain;

/**
 * Goes through all the answers that the builder can get, the smallest first. Each answer is a rank: 0 for the value nearest
 * to zero, 1 for the next, and so on. The lists of answers come in the order of the sum of their ranks.
 */
public final class Enumeration {
    private static final int MAX_WAITING = 300_000;

    private final InputGenerator generator;
    private final Deque<Answers> waiting = new ArrayDeque<>(List.of(new Answers(null, 0, 0)));
    private boolean isComplete;
    private long cost;

    /** The answers in {@code earlier}, then zeros, then {@code rank} for one question, and zeros after that. */
    private record Answers(@Nullable Answers earlier, int question, long rank) {}

    Enumeration(InputGenerator generator, boolean reachesAllInputs) {
        this.generator = generator;
        isComplete = reachesAllInputs;
    }

    public boolean hasNext() {
        return !waiting.isEmpty();
    }

    /** Whether it will have given every valid input when it ends, as far as is known now. */
    public boolean isComplete() {
        return isComplete;
    }

    /** A measure of the time that it has taken. */
    long cost() {
        return cost;
    }

    /** The next answers may give no valid input, and different answers may give the same input. */
    public Attempt next() {
        Answers answers = waiting.remove();
        Listed choices = new Listed(answers);
        InputBuilder builder = generator.newBuilder();
        Attempt attempt = generator.attempt(builder, choices);
        cost += builder.cost();
        isComplete &= attempt.input() != null || !attempt.isOver();
        for (int question = answers.question(); question < choices.sizes.size(); question++) {
            boolean isLast = question == answers.question();
            long rank = isLast ? answers.rank() + 1 : 1;
            if (waiting.size() == MAX_WAITING) {
                isComplete = false;
            } else if (rank < choices.sizes.get(question)) {
                waiting.add(new Answers(isLast ? answers.earlier() : answers, question, rank));
            }
        }
        return attempt;
    }

    /** Gives one list of answers, and notes how many answers each question could have. */
    private static final class Listed implements Choices {
        private final Map<Integer, Long> ranks = new HashMap<>();
        private final List<Long> sizes = new ArrayList<>();

        Listed(Answers answers) {
            for (Answers at = answers; at != null; at = at.earlier()) {
                ranks.put(at.question(), at.rank());
            }
        }

        @Override
        public long number(Spot spot, Domain domain) {
            if (domain.size() == 1) {
                return domain.low();
            }
            long rank = ranks.getOrDefault(sizes.size(), 0L);
            sizes.add(domain.size());
            return domain.ranked(rank);
        }

        @Override
        public long letter(Spot spot, Domain options) {
            return number(spot, options);
        }
    }
}
