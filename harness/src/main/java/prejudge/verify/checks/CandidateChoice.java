package prejudge.verify.checks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Chooses the few tiny inputs that are most likely to show a wrong answer. */
final class CandidateChoice {
    private final List<ByHandCheck.Candidate> chosen = new ArrayList<>();

    private CandidateChoice() {}

    /** Each next input shows the most that is new. Of several such inputs, it is the one that runs most unlike the others. */
    static List<ByHandCheck.Candidate> of(List<ByHandCheck.Candidate> candidates, int count) {
        CandidateChoice choice = new CandidateChoice();
        List<ByHandCheck.Candidate> left = new ArrayList<>(candidates);
        while (choice.chosen.size() < count && !left.isEmpty()) {
            ByHandCheck.Candidate best = Collections.max(
                    left, Comparator.comparingInt(choice::novelty).thenComparingInt(choice::distance));
            choice.chosen.add(best);
            left.remove(best);
        }
        return choice.chosen;
    }

    /** The mutants that no chosen input kills, and one more for a new output. */
    private int novelty(ByHandCheck.Candidate candidate) {
        BitSet killed = (BitSet) candidate.killedMutants().clone();
        chosen.forEach(other -> killed.andNot(other.killedMutants()));
        boolean hasNewOutput = chosen.stream().noneMatch(other -> other.output().equals(candidate.output()));
        return killed.cardinality() + (hasNewOutput ? 1 : 0);
    }

    private int distance(ByHandCheck.Candidate candidate) {
        return chosen.stream()
                .mapToInt(other -> differences(other.met(), candidate.met())
                        + differences(other.killedMutants(), candidate.killedMutants()))
                .min()
                .orElse(0);
    }

    private static int differences(BitSet one, BitSet other) {
        BitSet different = (BitSet) one.clone();
        different.xor(other);
        return different.cardinality();
    }
}
