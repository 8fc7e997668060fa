package prejudge.constraints.formula;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A value as it is written. Arithmetic on constants is done already. */
public sealed interface Formula {
    /** Where it starts in its line. */
    int at();

    default List<Formula> children() {
        return List.of();
    }

    /** This formula and all those inside it. */
    default Stream<Formula> parts() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Formula::parts));
    }

    /**
     * A constant.
     *
     * @param real whether it is written as a real number, like {@code 1.0} or {@code 10^-9} but not {@code 7/2}
     * @param written its digits, or empty if it was computed
     */
    record Numeral(int at, BigDecimal value, boolean real, String written) implements Formula {
        private static final Pattern ONE_GROUP = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

        public static Numeral of(int at, long value) {
            return new Numeral(at, BigDecimal.valueOf(value), false, Long.toString(value));
        }

        /** Whether its dot may separate thousands, as in {@code 200.000}. */
        public boolean mayBeThousands() {
            return ONE_GROUP.matcher(written).matches();
        }
    }

    /** A string or a character in quotes. */
    record Text(int at, String value) implements Formula {}

    /** A name with its indexes, such as {@code a[i][j]}. */
    record Name(int at, String name, List<Formula> indexes) implements Formula {
        private static final Pattern WITH_INDEX =
                Pattern.compile("(.+?)(?:_([A-Za-z]{1,2}|\\d{1,9})|([ijn]|\\d{1,9}))");

        @Override
        public List<Formula> children() {
            return indexes;
        }

        /**
         * What it may mean, with the most literal meaning first. {@code a_i} and {@code ai} may be {@code a[i]}, and
         * {@code x_{1}} may be the name {@code x_1} or {@code x1}.
         */
        public List<Name> readings() {
            List<Name> readings = new ArrayList<>(List.of(this));
            Matcher split = WITH_INDEX.matcher(name);
            if (split.matches()) {
                String index = requireNonNullElse(split.group(2), split.group(3));
                List<Formula> all = new ArrayList<>(indexes);
                boolean isNumber = Character.isDigit(index.charAt(0));
                all.add(0, isNumber ? Numeral.of(at, Long.parseLong(index)) : new Name(at, index, List.of()));
                readings.add(new Name(at, split.group(1) + index, indexes));
                readings.add(new Name(at, split.group(1), List.copyOf(all)));
            }
            String first = indexes.isEmpty() ? "" : spellingOf(indexes.get(0));
            if (!first.isEmpty()) {
                for (String joint : List.of("_", "")) {
                    readings.add(new Name(at, name + joint + first, indexes.subList(1, indexes.size())));
                }
            }
            if (indexes.size() == 2 && indexes.get(1) instanceof Numeral column) {
                // One column of a parameter such as int[][] edges.
                readings.add(new Name(at, name + "_" + column.written(), indexes.subList(0, 1)));
            }
            return readings;
        }

        private static String spellingOf(Formula index) {
            if (index instanceof Numeral number) {
                return number.written();
            }

            return index instanceof Name word && word.indexes.isEmpty() ? word.name : "";
        }
    }

    record Operation(int at, Formula left, Operator operator, Formula right) implements Formula {
        @Override
        public List<Formula> children() {
            return List.of(left, right);
        }
    }

    record Call(int at, Function function, List<Formula> arguments) implements Formula {
        @Override
        public List<Formula> children() {
            return arguments;
        }
    }

    /** A sum sign with the first and the last value of its index. A sum sign without them is a call of {@code SUM}. */
    record Series(int at, Name index, Formula from, Formula to, Formula term) implements Formula {
        @Override
        public List<Formula> children() {
            return List.of(from, to, term);
        }
    }

    /** Several values in parentheses, such as {@code (u, v)}. */
    record Tuple(int at, List<Formula> items) implements Formula {
        @Override
        public List<Formula> children() {
            return items;
        }
    }

    /** How many elements or repetitions meet a claim, as in {@code count(a[i] > 0)}. */
    record Tally(int at, Claim claim) implements Formula {
        @Override
        public List<Formula> children() {
            return claim.allFormulas();
        }
    }

    /** The dots in {@code a_1, ..., a_n}. */
    record Dots(int at) implements Formula {}

    enum Function {
        /** {@code |x|}: the absolute value of a number, or the length of a string or an array. */
        BARS,
        ABS,
        LENGTH,
        FLOOR,
        CEILING,
        SQRT,
        SUM,
        COUNT,
        WORDS
    }
}
