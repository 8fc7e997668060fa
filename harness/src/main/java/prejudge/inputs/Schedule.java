package prejudge.inputs;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.generate.Attempt;
import prejudge.constraints.generate.Enumeration;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.generate.InputGenerator;
import prejudge.constraints.generate.Scale;
import prejudge.constraints.input.Input;

/**
 * Decides which inputs a stress test makes from constraints. Most wrong answers show on a tiny input, and an overflow needs
 * large numbers, which cost nothing. A full-size input takes as long as a thousand tiny ones, so those are few. Some
 * programs are slow for any large number. So if the test has a time limit, the large inputs get only a share of the time.
 * Otherwise the schedule depends only on the seed.
 */
final class Schedule {
    private static final long ANY = Long.MAX_VALUE;

    /** Each is equally likely. */
    private static final List<Scale> SCALES = List.of(
            new Scale(2, 2),
            new Scale(3, 3),
            new Scale(4, 3),
            new Scale(3, 6),
            new Scale(5, 6),
            new Scale(4, 12),
            new Scale(7, 4),
            new Scale(8, 12),
            new Scale(3, 40),
            new Scale(6, 100),
            new Scale(4, 1000),
            new Scale(12, 30),
            new Scale(2, ANY),
            new Scale(5, ANY),
            new Scale(10, ANY),
            new Scale(40, 100));

    private static final List<Scale> SMALL_SCALES =
            SCALES.stream().filter(scale -> scale.value() != ANY).toList();
    private static final Scale MEDIUM = new Scale(100, ANY);
    private static final int MEDIUM_ONE_IN = 60;

    /** The first rounds have the smallest inputs in order. Later, that order gets a share of the rounds. */
    private static final int ORDERED_ROUNDS = 30;

    private static final int EARLY_ROUNDS = 3000;
    private static final int EARLY_ORDERED_ONE_IN = 3;
    private static final int LATE_ORDERED_ONE_IN = 10;

    /** These are tried however long they take. So are the large numbers in the rounds before them. */
    private static final List<Extreme> FIRST_EXTREMES = List.of(Extreme.MAX_HIGH, Extreme.MAX_RANDOM);

    private static final int FIRST_EXTREME_ROUND = 150;

    /** After an extreme input come this many rounds, and one more for each {@code CHARACTERS_PER_ROUND} of its text. */
    private static final int MIN_EXTREME_GAP = 20;

    private static final int CHARACTERS_PER_ROUND = 50;

    /** But the gap is at most this many times the rounds so far, so that a short test has a few extreme inputs too. */
    private static final int MAX_GAP_FACTOR = 5;

    /** Up to this size, a slow reference is blamed on the numbers and not on the size. */
    private static final int SMALL_SIZE = 10;

    private static final int SMALL_VALUE = 12;

    private final InputGenerator generator;
    private final boolean isTimed;
    private final Enumeration ordered;
    private final List<Extreme> extremes;
    private long nextExtremeRound = FIRST_EXTREME_ROUND;
    private int extremesMade;
    private int smallExtremesMade;
    private boolean hasGivenUpAll;
    private @Nullable Input smallest;
    private volatile Scale limit = Scale.ANY;
    private Kind lastKind = Kind.SMALL;
    /** The kinds of the inputs that were given and are not judged yet. */
    private final Deque<Kind> open = new ArrayDeque<>();

    private final double[] seconds = new double[Kind.values().length];

    /** A kind of input, with the share of the time that it may take. */
    private enum Kind {
        SMALL(1),
        LARGE_NUMBERS(0.2),
        EXTREME(0.2);

        final double share;

        Kind(double share) {
            this.share = share;
        }
    }

    Schedule(InputGenerator generator, boolean isTimed) {
        this.isTimed = isTimed;
        this.generator = generator;
        ordered = generator.enumeration();
        extremes = Stream.concat(FIRST_EXTREMES.stream(), generator.extremes().stream())
                .distinct()
                .toList();
    }

    /** Their small versions are still made. */
    void leaveOutExtremes() {
        nextExtremeRound = Long.MAX_VALUE;
    }

    /** The last input that {@link #next} made is used for a round. */
    synchronized void given() {
        open.add(lastKind);
    }

    /** The oldest round that is still open took this long. */
    synchronized void judged(double took) {
        seconds[open.remove().ordinal()] += took;
    }

    private synchronized boolean hasTimeFor(Kind kind) {
        return !isTimed
                || seconds[kind.ordinal()]
                        <= kind.share * Arrays.stream(seconds).sum();
    }

    boolean hasGivenAll() {
        return mayGiveAll() && !ordered.hasNext();
    }

    boolean mayGiveAll() {
        return ordered.isComplete() && limit.equals(Scale.ANY) && !hasGivenUpAll;
    }

    /** For when it takes too long to find another input. */
    void giveUpAll() {
        hasGivenUpAll = true;
    }

    /** {@code attempt} counts the earlier inputs for this round, which could not be used. */
    Attempt next(long round, int attempt, SplittableRandom seeds) {
        boolean isUnlimited = limit.equals(Scale.ANY);
        if (isUnlimited
                && round >= nextExtremeRound
                && (extremesMade < FIRST_EXTREMES.size() || hasTimeFor(Kind.EXTREME))) {
            lastKind = Kind.EXTREME;
            return nextExtreme(round, seeds);
        }
        if (isUnlimited && attempt == 0 && isTimeForSmallExtreme(round)) {
            lastKind = Kind.LARGE_NUMBERS;
            int size = smallExtremesMade < extremes.size() ? SMALL_SIZE : 2 + seeds.nextInt(3 * SMALL_SIZE);
            return generator.extreme(
                    extremes.get(smallExtremesMade++ % extremes.size()).within(size), seeds.nextLong());
        }
        lastKind = Kind.SMALL;
        int orderedOneIn = round < EARLY_ROUNDS ? EARLY_ORDERED_ONE_IN : LATE_ORDERED_ONE_IN;
        boolean isTimeForRandom = attempt % 8 == 7 && (attempt < ORDERED_ROUNDS || !mayGiveAll());
        boolean prefersOrder = round < ORDERED_ROUNDS || round % orderedOneIn == 0 || attempt > 0;
        Attempt made = isUnlimited && prefersOrder && !isTimeForRandom && ordered.hasNext()
                ? ordered.next()
                : random(round, seeds);
        if (smallest == null && made.input() != null) {
            smallest = made.input().value();
        }
        return made;
    }

    /** The patterns of all the extreme inputs are tried early, with small sizes, and after that from time to time. */
    private boolean isTimeForSmallExtreme(long round) {
        if (smallExtremesMade < extremes.size()) {
            return round >= ORDERED_ROUNDS && round % EARLY_ORDERED_ONE_IN == 1;
        }
        return round % MEDIUM_ONE_IN == 1 && hasTimeFor(Kind.LARGE_NUMBERS);
    }

    private Attempt random(long round, SplittableRandom seeds) {
        boolean isMedium = round > FIRST_EXTREME_ROUND && seeds.nextInt(MEDIUM_ONE_IN) == 0;
        Scale scale = isMedium ? MEDIUM : SCALES.get(seeds.nextInt(SCALES.size()));
        if (scale.value() == ANY && (round < FIRST_EXTREME_ROUND || hasTimeFor(Kind.LARGE_NUMBERS))) {
            lastKind = Kind.LARGE_NUMBERS;
        } else if (scale.value() == ANY) {
            scale = SMALL_SCALES.get(seeds.nextInt(SMALL_SCALES.size()));
        }
        return generator.random(scale.within(limit), seeds.nextLong());
    }

    private Attempt nextExtreme(long round, SplittableRandom seeds) {
        boolean isFirst = extremesMade < FIRST_EXTREMES.size();
        Extreme extreme = extremes.get(isFirst ? extremesMade : seeds.nextInt(extremes.size()));
        extremesMade++;
        Attempt made = generator.extreme(extreme, seeds.nextLong());
        long gap = made.input() == null ? Long.MAX_VALUE : made.input().text().length() / CHARACTERS_PER_ROUND;
        nextExtremeRound = round + MIN_EXTREME_GAP + Math.min(gap, MAX_GAP_FACTOR * round);
        return made;
    }

    /** How far an input is above the smallest one. */
    private Scale scaleOf(Input input) {
        Input base = requireNonNullElse(smallest, input);
        return new Scale(
                Math.max(0, input.longestLength() - base.longestLength()),
                Math.max(0, input.largestNumber() - base.largestNumber()));
    }

    boolean isLarge(Input input) {
        Scale scale = scaleOf(input);
        return scale.size() > SMALL_SIZE / 2 || scale.value() > SMALL_VALUE;
    }

    boolean canMakeSmaller() {
        return limit.size() > 0 || limit.value() > 0;
    }

    /** Each input that is too slow for the reference costs seconds, so the limit falls quickly. */
    void stayBelow(Input input) {
        Scale slow = scaleOf(input).within(limit);
        if (slow.size() > SMALL_SIZE) {
            limit = new Scale(Math.min(slow.size() / 2, MEDIUM.size()), limit.value());
        } else if (slow.value() > SMALL_VALUE) {
            limit = new Scale(limit.size(), Math.min(slow.value() / 2, SMALL_VALUE * (long) Math.sqrt(slow.value())));
        } else if (slow.size() > 0) {
            limit = new Scale(slow.size() - 1, limit.value());
        } else {
            limit = new Scale(0, slow.value() / 2);
        }
    }
}
