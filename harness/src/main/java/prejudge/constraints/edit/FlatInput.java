package prejudge.constraints.edit;

import java.util.PrimitiveIterator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import prejudge.constraints.input.Column;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Part;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Ranges;

/**
 * An input as one array of numbers, for edits that know nothing about its structure. Each number is from 0 to below its
 * bound, and the elements of a list, or the characters of a string, are next to each other.
 */
public final class FlatInput {
    private final Plan plan;
    private final Ranges ranges;
    private final Input input;
    private final long[] numbers;
    private final long[] bounds;

    public FlatInput(Plan plan, Input input) {
        this.plan = plan;
        this.input = input;
        ranges = plan.newRanges();
        LongStream.Builder allNumbers = LongStream.builder();
        LongStream.Builder allBounds = LongStream.builder();
        visit((number, bound) -> {
            allNumbers.add(Math.max(0, Math.min(number, bound - 1)));
            allBounds.add(bound);
            return number;
        });
        numbers = allNumbers.build().toArray();
        bounds = allBounds.build().toArray();
    }

    public long[] numbers() {
        return numbers.clone();
    }

    public long[] bounds() {
        return bounds.clone();
    }

    /** The input with other numbers. It may be invalid. */
    public Input with(long[] edited) {
        PrimitiveIterator.OfLong next = LongStream.of(edited).iterator();
        return visit((number, bound) -> Math.min(next.nextLong(), bound - 1));
    }

    /** Replaces each number, in a fixed order, by the result for it and its bound. */
    private Input visit(LongBinaryOperator replace) {
        Part root = input.root();
        for (Variable variable : plan.model.variables()) {
            root = root.map(variable, column -> visit(variable, column, replace));
        }
        return new Input(input.model(), root);
    }

    private Column visit(Variable variable, Column column, LongBinaryOperator replace) {
        Column visited = variable.isText()
                ? visitTexts(variable, column, replace)
                : column.mapSteps(visitorOf(variable.value, replace));
        return resized(variable, visited, replace);
    }

    private Column visitTexts(Variable variable, Column column, LongBinaryOperator replace) {
        String alphabet = plan.builderOf(variable).alphabet();
        LongUnaryOperator length = visitorOf(variable.chars, replace);
        return column.mapTexts(text -> {
            StringBuilder edited = new StringBuilder();
            text.chars()
                    .forEachOrdered(letter -> edited.append(alphabet.charAt(
                            (int) replace.applyAsLong(Math.max(0, alphabet.indexOf(letter)), alphabet.length()))));
            edited.setLength((int) length.applyAsLong(text.length()));
            return edited.toString();
        });
    }

    /** The array of a method has no count of its own to edit. A longer list repeats its elements. */
    private Column resized(Variable variable, Column column, LongBinaryOperator replace) {
        if (!variable.hasFreeLength() || column.size() == 0) {
            return column;
        }
        int length = (int) visitorOf(variable.length, replace).applyAsLong(column.size());
        return column.select(IntStream.range(0, length)
                .map(position -> position % column.size())
                .toArray());
    }

    /** A quantity that has only one value, or too many to count, is left out. */
    private LongUnaryOperator visitorOf(Quantity quantity, LongBinaryOperator replace) {
        long low = quantity.type().stepsOf(ranges.of(quantity).low());
        long bound = quantity.type().stepsOf(ranges.of(quantity).high()) - low + 1;
        boolean isTooLong = quantity.isLength() && bound > Integer.MAX_VALUE / 2;
        return bound <= 1 || isTooLong ? value -> value : value -> low + replace.applyAsLong(value - low, bound);
    }
}
