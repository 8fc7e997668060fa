package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dk.brics.automaton.Automaton;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.TextPattern;

/** Builds strings of an exact length that match all the patterns of one variable. */
public final class TextBuilder {
    private static final long MAX_PRODUCT_STATES = 400_000;
    private static final long MAX_STEPS = 100_000_000;
    private static final int MAX_REMEMBERED = 1000;

    private final TextPattern.Machine machine;
    private final boolean makesAll;

    /** Item n has the states that accept after exactly n more characters. From {@code cycleStart} on, they repeat. */
    private final List<BitSet> finishers = new ArrayList<>();

    private final int cycleStart;
    /** For each item of {@code finishers}, the characters that lead to it from a node, as far as they are known. */
    private final List<Map<TextPattern.Node, Domain>> options = new ArrayList<>();

    /** Picks the character at one position. */
    public interface Letters {
        long pick(int at, Domain options);
    }

    /** It uses only printable ASCII characters, unless the patterns need others. There must be a rule. */
    TextBuilder(List<Rule.Matches> rules, boolean blanksAllowed) throws Stuck {
        Automaton all = intersection(rules);
        Automaton printable = all.intersection(
                Automaton.makeCharRange(blanksAllowed ? ' ' : '!', '~').repeat());
        makesAll = all.getStates().stream()
                .flatMap(state -> state.getTransitions().stream())
                .allMatch(move -> move.getMin() >= ' ' && move.getMax() <= '~');
        machine = new TextPattern(() -> printable.isEmpty() ? all : printable).machine();
        cycleStart = findFinishers(rules.get(0));
    }

    private static Automaton intersection(List<Rule.Matches> rules) throws Stuck {
        Automaton all = rules.get(0).pattern().automaton();
        for (Rule.Matches rule : rules.subList(1, rules.size())) {
            Automaton next = rule.pattern().automaton();
            if ((long) all.getNumberOfStates() * next.getNumberOfStates() > MAX_PRODUCT_STATES) {
                throw tooCostly(rule);
            }
            all = all.intersection(next);
            if (all.isEmpty()) {
                throw Stuck.refusal(
                        rule.line(),
                        "no value of " + rule.variable().name + " matches both this and the earlier lines");
            }
        }
        return all;
    }

    private static Stuck tooCostly(Rule.Matches rule) {
        return Stuck.refusal(
                rule.line(),
                "it takes too long to generate strings for the patterns of " + rule.variable().name
                        + "; use + or * in place of a count, and limit the .length in another line");
    }

    private int findFinishers(Rule.Matches rule) throws Stuck {
        int[][] targets = machine.moves.stream()
                .map(moves -> moves.stream()
                        .mapToInt(TextPattern.Move::target)
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);
        long stepsPerLength = 100
                + targets.length
                + Stream.of(targets).mapToLong(each -> each.length).sum();
        Map<BitSet, Integer> seen = new HashMap<>();
        BitSet states = machine.accepting();
        while (seen.putIfAbsent(states, finishers.size()) == null) {
            if (finishers.size() * stepsPerLength > MAX_STEPS) {
                throw tooCostly(rule);
            }
            finishers.add(states);
            options.add(new ConcurrentHashMap<>(1));
            states = statesBefore(states, targets);
        }
        return requireNonNull(seen.get(states));
    }

    private static BitSet statesBefore(BitSet later, int[][] targets) {
        BitSet earlier = new BitSet(targets.length);
        for (int state = 0; state < targets.length; state++) {
            for (int target : targets[state]) {
                if (later.get(target)) {
                    earlier.set(state);
                }
            }
        }
        return earlier;
    }

    private int placeOf(long length) {
        return (int)
                (length < cycleStart ? length : cycleStart + (length - cycleStart) % (finishers.size() - cycleStart));
    }

    /** Whether it can make every string that matches. */
    boolean makesAll() {
        return makesAll;
    }

    /** The shortest and the longest length of a match. */
    Interval lengths() {
        int[] all = IntStream.range(0, finishers.size()).filter(this::hasLength).toArray();
        if (all.length == 0) {
            return Interval.EMPTY;
        }
        Interval lengths = Interval.of(all[0], all[all.length - 1]);
        return all[all.length - 1] >= cycleStart ? lengths.atLeast() : lengths;
    }

    public boolean hasLength(long length) {
        return machine.start.intersects(finishers.get(placeOf(length)));
    }

    /** All the characters that a match can have, in ascending order. */
    public String alphabet() {
        BitSet letters = new BitSet();
        machine.moves.forEach(moves -> moves.forEach(move -> letters.set(move.low(), move.high() + 1)));
        return letters.stream().mapToObj(Character::toString).collect(joining());
    }

    /** A match must be able to have this length. */
    public String build(int length, Letters letters) {
        char[] text = new char[length];
        TextPattern.Node node = machine.start;
        Domain allowed = null;
        boolean isSameNode = false;
        for (int at = 0; at < length; at++) {
            int left = length - at - 1;
            // Far from the end, a pattern such as [a-z]* allows the same characters at each place.
            if (allowed == null || !isSameNode || left < cycleStart || finishers.size() > cycleStart + 1) {
                allowed = optionsOf(node, placeOf(left));
            }
            text[at] = (char) allowed.nearest(letters.pick(at, allowed));
            TextPattern.Node next = machine.after(node, text[at]);
            isSameNode = next == node;
            node = next;
        }
        return new String(text);
    }

    private Domain optionsOf(TextPattern.Node node, int place) {
        Map<TextPattern.Node, Domain> known = options.get(place);
        Domain allowed = known.get(node);
        if (allowed == null) {
            allowed = optionsOf(node, finishers.get(place));
            if (known.size() < MAX_REMEMBERED) {
                known.put(node, allowed);
            }
        }
        return allowed;
    }

    private Domain optionsOf(TextPattern.Node node, BitSet next) {
        List<long[]> ranges = new ArrayList<>();
        node.states().forEach(state -> {
            for (TextPattern.Move move : machine.moves.get(state)) {
                if (next.get(move.target())) {
                    ranges.add(new long[] {move.low(), move.high()});
                }
            }
        });
        return Domain.of(ranges);
    }
}
