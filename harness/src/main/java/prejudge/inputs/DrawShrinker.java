package prejudge.inputs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import prejudge.io.Countdown;

/** Edits the draws of a failing input, and keeps each edit that gives a simpler input that still fails. */
public final class DrawShrinker {

    private static final int NEAR = 8;

    private final ProgramGenerator generator;
    private final Oracle oracle;
    private final Countdown time;

    private final Map<Long, Boolean> verdicts = new HashMap<>();
    private NewInput best;

    /** Tells whether an input fails in the same way as the first one. */
    public interface Oracle {
        boolean fails(NewInput generated) throws IOException;
    }

    public DrawShrinker(NewInput first, ProgramGenerator generator, Oracle oracle, Countdown time) {
        best = first;
        this.generator = generator;
        this.oracle = oracle;
        this.time = time;
    }

    /** The simplest failing input that was found. */
    public NewInput shrink() throws IOException {
        for (NewInput before = null; before != best && !time.isOver(); ) {
            before = best;
            deleteItems();
            deleteDraws();
            zeroRuns();
            lowerEach();
            if (before == best) {
                lowerEqualValues();
                lowerAndShiftPairs();
            }
        }
        return best;
    }

    /**
     * A draw is a count if lowering it makes the generator draw less. This deletes items and lowers their count to
     * match.
     */
    private void deleteItems() throws IOException {
        for (int count = 0; has(count); count++) {
            boolean insideList = count > NEAR && best.runLength(count - NEAR) > NEAR && length() > 200;
            NewInput probe = draw(count) == 0 || insideList ? null : generator.replay(lowered(count, 1), 0, 0);
            int width = probe == null ? 0 : length() - probe.draws().length;
            if (width > 0) {
                lower(count);
                deleteItemsOf(count, width);
            }
        }
    }

    private void deleteItemsOf(int count, int width) throws IOException {
        for (int items = (int) Math.min(draw(count), length()); items > 0; items /= 2) {
            for (int at = count + 1; has(at) && draw(count) >= items; ) {
                boolean deleted = attempt(without(lowered(count, items), at, items * width))
                        || (items == 1 && (deleteVaryingItem(count, at) || deleteAcrossLists(count, at, width)));
                int step = items == 1 && length() < 200 ? 1 : items * width;
                at += deleted ? 0 : step;
            }
        }
    }

    /** Deletes an item of variable length. It ends at the next draw with the same bound as its first draw. */
    private boolean deleteVaryingItem(int count, int at) throws IOException {
        long[] bounds = best.bounds();
        int end = at + 1;
        while (end < bounds.length && bounds[end] != bounds[at]) {
            end++;
        }
        return end - at > 1 && attempt(without(lowered(count, 1), at, end - at));
    }

    /** Several lists may share one count. Then one draw is deleted from each list. */
    private boolean deleteAcrossLists(int count, int at, int lists) throws IOException {
        int size = (int) Math.min(draw(count), length());
        for (int stride = size; lists > 1 && lists <= 4 && stride <= size + 2; stride++) {
            long[] draws = lowered(count, 1);
            for (int list = lists - 1; list >= 0; list--) {
                draws = without(draws, at + list * stride, 1);
            }
            if (draws.length == length() - lists && attempt(draws)) {
                return true;
            }
        }
        return false;
    }

    /** For lists with no count, such as a list that ends when a random boolean is false. */
    private void deleteDraws() throws IOException {
        for (int size = Math.max(1, length() / 2); size > 0; size = size > 4 ? size / 2 : size - 1) {
            int step = size > 4 ? size : 1;
            for (int at = 0; has(at + size - 1); ) {
                at += attempt(without(best.draws(), at, size)) ? 0 : step;
            }
        }
    }

    private void zeroRuns() throws IOException {
        for (int size = length(); size > 1; size /= 2) {
            for (int at = 0; has(at + size - 1); at += size) {
                long[] draws = best.draws().clone();
                Arrays.fill(draws, at, at + size, 0);
                attempt(draws);
            }
        }
    }

    private void lowerEach() throws IOException {
        for (int at = 0; has(at); at++) {
            lower(at);
        }
    }

    /** Lowers equal values together, in case they must stay equal. */
    private void lowerEqualValues() throws IOException {
        for (int at = 0; has(at); at++) {
            long value = draw(at);
            long bound = best.bounds()[at];
            int[] equal = IntStream.range(0, length())
                    .filter(i -> draw(i) == value && best.bounds()[i] == bound)
                    .toArray();
            if (equal.length > 1 && equal[0] == at) {
                lower(equal);
            }
        }
    }

    /**
     * Lowers two values together to keep their difference, or moves an amount from one to the other to keep their sum.
     */
    private void lowerAndShiftPairs() throws IOException {
        for (int from = 0; has(from); from++) {
            for (int to = from + 1; to <= from + NEAR && has(to); to++) {
                lower(from, to);
                if (has(to) && best.bounds()[from] == best.bounds()[to]) {
                    long amount = Math.min(draw(from), best.bounds()[to] - 1 - draw(to));
                    long[] draws = lowered(from, amount);
                    draws[to] += amount;
                    if (amount > 0 && !attempt(draws)) {
                        // Moving an amount can make the text longer, but it may leave a zero that can be deleted.
                        deleteEmptied(draws, from);
                    }
                }
            }
        }
    }

    private void deleteEmptied(long[] moved, int emptied) throws IOException {
        for (int count = 0; moved[emptied] == 0 && count < Math.min(emptied, NEAR); count++) {
            long[] draws = without(moved, emptied, 1);
            if (draws[count]-- > 0 && attempt(draws)) {
                return;
            }
        }
    }

    /** Lowers these draws by the same amount. A binary search finds the largest amount that keeps the failure. */
    private void lower(int... places) throws IOException {
        long[] start = best.draws();
        long most = Arrays.stream(places).mapToLong(at -> start[at]).min().orElse(0);
        long works = 0;
        long fails = most + 1;
        for (long amount = most; works + 1 < fails && !time.isOver(); amount = works + (fails - works) / 2) {
            long[] draws = start.clone();
            for (int at : places) {
                draws[at] -= amount;
            }
            if (attempt(draws)) {
                works = amount;
            } else {
                fails = amount;
            }
        }
    }

    private boolean attempt(long[] draws) throws IOException {
        NewInput generated =
                Arrays.equals(draws, best.draws()) || time.isOver() ? null : generator.replay(draws, length(), 0);
        if (generated == null || !generated.isSimplerThan(best)) {
            return false;
        }
        long key = generated.fingerprint();
        if (!verdicts.containsKey(key)) {
            verdicts.put(key, generated.input().equals(best.input()) || oracle.fails(generated));
        }
        if (!requireNonNull(verdicts.get(key))) {
            return false;
        }
        best = generated;

        return true;
    }

    private int length() {
        return best.draws().length;
    }

    private boolean has(int at) {
        return at < length() && !time.isOver();
    }

    private long draw(int at) {
        return at < length() ? best.draws()[at] : 0;
    }

    private long[] lowered(int at, long amount) {
        long[] draws = best.draws().clone();
        draws[at] -= amount;
        return draws;
    }

    private static long[] without(long[] draws, int from, int count) {
        int start = Math.min(from, draws.length);
        int end = (int) Math.min((long) start + Math.max(0, count), draws.length);
        long[] rest = Arrays.copyOf(draws, draws.length - (end - start));
        System.arraycopy(draws, end, rest, start, draws.length - end);
        return rest;
    }
}
