package prejudge.constraints.input;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Type;

/** The elements of one variable in one repetition of its scope. A single value is a column of one. It is immutable. */
public final class Column {
    private final Type type;
    private final boolean isInteger;

    /** Integers stay primitive. Real numbers and strings are in {@code others}. The array that is not used is empty. */
    private final long[] integers;

    private final Object[] others;

    private Column(Type type, long[] integers, Object[] others) {
        this.type = type;
        isInteger = type.isInteger();
        this.integers = integers;
        this.others = others;
    }

    public int size() {
        return Math.max(integers.length, others.length);
    }

    public BigDecimal number(int position) {
        return type.isInteger() ? BigDecimal.valueOf(integers[position]) : (BigDecimal) others[position];
    }

    /** The number in steps of its type's last decimal place. */
    public long steps(int position) {
        return isInteger ? integers[position] : type.stepsOf(number(position));
    }

    public long[] steps() {
        return type.isInteger()
                ? integers.clone()
                : IntStream.range(0, size()).mapToLong(this::steps).toArray();
    }

    /** The element as it stands in an input, without quotes. */
    public String text(int position) {
        if (type.isInteger()) {
            return Long.toString(integers[position]);
        }
        return others[position] instanceof BigDecimal real ? real.toPlainString() : (String) others[position];
    }

    public List<String> texts() {
        return IntStream.range(0, size()).mapToObj(this::text).toList();
    }

    /** The length of its longest string, or 0 if it has none. */
    public int longestText() {
        return type.isText() ? texts().stream().mapToInt(String::length).max().orElse(0) : 0;
    }

    void appendTo(TextBuffer text, int position) {
        if (isInteger) {
            text.append(integers[position]);
        } else {
            text.append(text(position));
        }
    }

    int compare(int one, int other) {
        if (type.isInteger()) {
            return Long.compare(integers[one], integers[other]);
        }
        return type.isText() ? text(one).compareTo(text(other)) : number(one).compareTo(number(other));
    }

    public static Column ofSteps(Type type, long[] steps) {
        Builder column = new Builder(type, steps.length);
        LongStream.of(steps).forEach(column::addSteps);
        return column.build();
    }

    private static Column ofTexts(Type type, List<String> texts) {
        return new Column(type, new long[0], texts.toArray(Object[]::new));
    }

    public Column mapSteps(LongUnaryOperator edit) {
        return ofSteps(type, LongStream.of(steps()).map(edit).toArray());
    }

    public Column mapTexts(UnaryOperator<String> edit) {
        return ofTexts(type, texts().stream().map(edit).toList());
    }

    /** Unchanged if it has no such element. */
    public Column withSteps(int position, long value) {
        long[] edited = new long[size()];
        Arrays.setAll(edited, at -> at == position ? value : steps(at));
        return ofSteps(type, edited);
    }

    /** Unchanged if it has no such element. */
    public Column withText(int position, UnaryOperator<String> edit) {
        Object[] edited = new Object[size()];
        Arrays.setAll(edited, at -> at == position ? edit.apply(text(at)) : text(at));
        return new Column(type, new long[0], edited);
    }

    public Column sorted(boolean descending) {
        Column ascending = type.isText()
                ? ofTexts(type, texts().stream().sorted().toList())
                : ofSteps(type, LongStream.of(steps()).sorted().toArray());
        return descending
                ? ascending.select(
                        IntStream.range(0, size()).map(at -> size() - 1 - at).toArray())
                : ascending;
    }

    /** The elements at these positions, in this order. */
    public Column select(int[] positions) {
        if (type.isInteger()) {
            long[] selected =
                    IntStream.of(positions).mapToLong(at -> integers[at]).toArray();
            return new Column(type, selected, others);
        }
        Object[] selected = IntStream.of(positions).mapToObj(at -> others[at]).toArray();
        return new Column(type, integers, selected);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Column column
                && Arrays.equals(integers, column.integers)
                && Arrays.equals(others, column.others);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(integers) + Arrays.hashCode(others);
    }

    /** Collects the elements in order. Those that it has can be read. */
    public static final class Builder {
        private Column all;
        private int size;

        public Builder(Type type, int capacity) {
            all = new Column(
                    type, new long[type.isInteger() ? capacity : 0], new Object[type.isInteger() ? 0 : capacity]);
        }

        public int size() {
            return size;
        }

        public BigDecimal number(int position) {
            return all.number(position);
        }

        public String text(int position) {
            return all.text(position);
        }

        public long steps(int position) {
            return all.steps(position);
        }

        public void addSteps(long steps) {
            if (all.isInteger) {
                if (size == all.integers.length) {
                    makeRoom();
                }
                all.integers[size++] = steps;
            } else {
                add(all.type.numberAt(steps));
            }
        }

        /** A {@code String}, or a real number as a {@code BigDecimal}. */
        public void add(Object element) {
            makeRoom();
            all.others[size++] = element;
        }

        /** Fills the place of an element whose option was not chosen. */
        public void addAbsent() {
            if (all.type.isText()) {
                add("");
            } else {
                addSteps(0);
            }
        }

        public void forgetFrom(int position) {
            size = Math.min(size, position);
        }

        private void makeRoom() {
            if (size == all.size()) {
                all = resized(2 * size + 1);
            }
        }

        private Column resized(int capacity) {
            return all.type.isInteger()
                    ? new Column(all.type, Arrays.copyOf(all.integers, capacity), all.others)
                    : new Column(all.type, all.integers, Arrays.copyOf(all.others, capacity));
        }

        public Column build() {
            return resized(size);
        }
    }
}
