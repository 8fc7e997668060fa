package prejudge.constraints.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import dk.brics.automaton.RunAutomaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A regular expression as an automaton, which can also build a string of an exact length. */
public final class TextPattern {
    public static final TextPattern ANY = new TextPattern(Automaton.makeAnyString());

    /** Each repetition becomes a state of the automaton. */
    private static final int MAX_REPETITIONS = 1000;

    private static final Map<String, String> CLASSES = Map.of("d", "0-9", "w", "A-Za-z0-9_", "s", " ");
    private static final Pattern TOKEN = Pattern.compile("\\\\.|\\{(\\d*),?(\\d*)}|\\(\\?:?|.");

    private final Automaton automaton;
    private final RunAutomaton matcher;

    TextPattern(Automaton automaton) {
        this.automaton = automaton;
        matcher = new RunAutomaton(automaton, false);
    }

    /** Reads the usual syntax, and throws an {@link IllegalArgumentException} for what an automaton cannot do. */
    public static TextPattern parse(String regex) {
        StringBuilder own = new StringBuilder();
        boolean inClass = false;
        for (Matcher token = TOKEN.matcher(regex.replaceFirst("^\\^", "").replaceFirst("(?<!\\\\)\\$$", ""));
                token.find(); ) {
            String text = token.group();
            if (text.matches("\\\\[A-Za-z0-9]")) {
                String letters = CLASSES.get(text.substring(1));
                if (letters == null) {
                    throw new IllegalArgumentException(text + " is not supported");
                }
                text = inClass ? letters : "[" + letters + "]";
            } else if (!inClass && text.startsWith("(?")) {
                if (text.length() == 2) {
                    throw new IllegalArgumentException("(? is not supported");
                }
                text = "(";
            } else if (!inClass
                    && token.group(1) != null
                    && Stream.of(token.group(1), token.group(2))
                            .anyMatch(count -> !count.isEmpty() && Double.parseDouble(count) > MAX_REPETITIONS)) {
                throw new IllegalArgumentException(
                        "a count above " + MAX_REPETITIONS + " is not supported, so limit the .length in another line");
            }
            inClass = token.group().equals("[") || (inClass && !token.group().equals("]"));
            own.append(text.equals("\"") ? "\\\"" : text);
        }
        return new TextPattern(new RegExp(own.toString(), RegExp.NONE).toAutomaton());
    }

    public static TextPattern oneOf(List<String> texts) {
        return new TextPattern(
                Automaton.union(texts.stream().map(Automaton::makeString).toList()));
    }

    public synchronized TextPattern and(TextPattern other) {
        return new TextPattern(automaton.clone().intersection(other.automaton.clone()));
    }

    public boolean matches(String text) {
        return matcher.run(text);
    }

    public boolean isEmpty() {
        return automaton.isEmpty();
    }

    /** Builds matching strings. It uses only printable ASCII characters, unless the pattern needs others. */
    public Builder builder(boolean blanksAllowed) {
        TextPattern printable = and(new TextPattern(
                Automaton.makeCharRange(blanksAllowed ? ' ' : '!', '~').repeat()));
        return new Builder(printable.isEmpty() ? automaton.clone() : printable.automaton);
    }

    /** Knows from which states a match can be finished in each number of characters. */
    public static final class Builder {
        private final List<List<Transition>> moves = new ArrayList<>();
        private final Map<State, Integer> numbers = new IdentityHashMap<>();
        private final int start;

        /** Item n has the states that accept after exactly n more characters. From {@code cycleStart} on, they repeat. */
        private final List<BitSet> finishers = new ArrayList<>();

        private final int cycleStart;

        private Builder(Automaton automaton) {
            automaton.minimize();
            BitSet states = new BitSet();
            for (State state : automaton.getStates()) {
                states.set(numbers.size(), state.isAccept());
                numbers.put(state, numbers.size());
                moves.add(state.getSortedTransitions(false));
            }
            start = numberOf(automaton.getInitialState());
            Map<BitSet, Integer> seen = new HashMap<>();
            while (seen.putIfAbsent(states, finishers.size()) == null) {
                finishers.add(states);
                states = statesBefore(states);
            }
            cycleStart = requireNonNull(seen.get(states));
        }

        private int numberOf(State state) {
            return requireNonNull(numbers.get(state));
        }

        private BitSet statesBefore(BitSet targets) {
            BitSet sources = new BitSet();
            for (int state = 0; state < moves.size(); state++) {
                sources.set(state, moves.get(state).stream().anyMatch(move -> targets.get(numberOf(move.getDest()))));
            }
            return sources;
        }

        private BitSet finishers(long length) {
            return finishers.get((int)
                    (length < cycleStart
                            ? length
                            : cycleStart + (length - cycleStart) % (finishers.size() - cycleStart)));
        }

        /** The shortest and the longest length of a match. */
        public Interval lengths() {
            int[] all = IntStream.range(0, finishers.size())
                    .filter(length -> finishers.get(length).get(start))
                    .toArray();
            Interval lengths = all.length == 0 ? Interval.of(1, 0) : Interval.of(all[0], all[all.length - 1]);
            return all.length > 0 && all[all.length - 1] >= cycleStart ? lengths.atLeast() : lengths;
        }

        public boolean hasLength(long length) {
            return finishers(length).get(start);
        }

        /** All the characters that a match can have. */
        public String alphabet() {
            return moves.stream()
                    .flatMap(List::stream)
                    .flatMapToInt(move -> IntStream.rangeClosed(move.getMin(), move.getMax()))
                    .distinct()
                    .sorted()
                    .mapToObj(Character::toString)
                    .collect(joining());
        }

        /** {@code choose} gets a position and the number of characters that are possible there, and picks one. */
        public String build(int length, IntBinaryOperator choose) {
            char[] text = new char[length];
            int state = start;
            for (int at = 0; at < length; at++) {
                BitSet next = finishers(length - at - 1);
                int options = 0;
                for (Transition move : moves.get(state)) {
                    options += width(move, next);
                }
                int chosen = choose.applyAsInt(at, options);
                for (Transition move : moves.get(state)) {
                    if (chosen < width(move, next)) {
                        text[at] = (char) (move.getMin() + chosen);
                        state = numberOf(move.getDest());
                        break;
                    }
                    chosen -= width(move, next);
                }
            }
            return new String(text);
        }

        private int width(Transition move, BitSet allowed) {
            return allowed.get(numberOf(move.getDest())) ? move.getMax() - move.getMin() + 1 : 0;
        }
    }
}
