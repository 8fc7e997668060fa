package prejudge.constraints.model;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The values of the variables while one input is read or generated. A scope's values last for one repetition. */
public final class Values {
    private final Object[] elements;
    private final int[] lengths;
    private final int[] filled;
    private final Map<Expr.Sum, BigDecimal> totals = new HashMap<>();

    public Values(int variables) {
        elements = new Object[variables];
        lengths = new int[variables];
        filled = new int[variables];
    }

    /** Gives the variable a new list, none of whose elements is set yet. */
    public void allocate(Variable variable, int length) {
        elements[variable.id] = switch (variable.type) {
            case INTEGER -> new long[length];
            case REAL -> new BigDecimal[length];
            case STRING, CHAR -> new String[length];
        };
        lengths[variable.id] = length;
        filled[variable.id] = 0;
    }

    public int length(Variable variable) {
        return lengths[variable.id];
    }

    /** Elements are set in order, so setting one also forgets those after it. */
    public boolean isSet(Variable variable, int index) {
        return index < filled[variable.id];
    }

    public void forgetFrom(Variable variable, int index) {
        filled[variable.id] = Math.min(index, filled[variable.id]);
    }

    /** {@code value} is a {@code String} or a {@code BigDecimal}. */
    public void set(Variable variable, int index, Object value) {
        if (elements[variable.id] instanceof long[] numbers) {
            numbers[index] = ((BigDecimal) value).longValueExact();
        } else {
            ((Object[]) elements[variable.id])[index] = value;
        }
        filled[variable.id] = index + 1;
    }

    /** The element as a {@code String}, or as a {@code BigDecimal} that equals every other form of the same number. */
    public Object element(Variable variable, int index) {
        if (elements[variable.id] instanceof long[] numbers) {
            return BigDecimal.valueOf(numbers[index]);
        }
        Object element = ((Object[]) elements[variable.id])[index];
        return element instanceof BigDecimal real ? real.stripTrailingZeros() : element;
    }

    public BigDecimal get(Variable.Quantity quantity, int index) {
        Variable variable = quantity.variable();
        return switch (quantity.kind()) {
            case VALUE -> (BigDecimal) element(variable, index);
            case CHARS -> BigDecimal.valueOf(strings(variable)[index].length());
            case LENGTH -> BigDecimal.valueOf(length(variable));
        };
    }

    public String[] strings(Variable variable) {
        return (String[]) elements[variable.id];
    }

    /** The element as it stands in an input, without quotes. */
    public String text(Variable variable, int index) {
        if (elements[variable.id] instanceof long[] numbers) {
            return Long.toString(numbers[index]);
        }
        return element(variable, index) instanceof BigDecimal real ? real.toPlainString() : strings(variable)[index];
    }

    public int compare(Variable variable, int one, int other) {
        return variable.isText()
                ? strings(variable)[one].compareTo(strings(variable)[other])
                : get(variable.value, one).compareTo(get(variable.value, other));
    }

    public void sort(Variable variable, boolean descending) {
        if (elements[variable.id] instanceof long[] numbers) {
            Arrays.sort(numbers);
            for (int i = 0, j = numbers.length - 1; descending && i < j; i++, j--) {
                long first = numbers[i];
                numbers[i] = numbers[j];
                numbers[j] = first;
            }
        } else {
            Arrays.sort((Object[]) elements[variable.id], descending ? Collections.reverseOrder() : null);
        }
    }

    /** The sum of the terms that were added since {@link #resetTotal}. */
    public BigDecimal total(Expr.Sum sum) {
        return totals.getOrDefault(sum, BigDecimal.ZERO);
    }

    public void resetTotal(Expr.Sum sum) {
        totals.remove(sum);
    }

    public void addTerm(Expr.Sum sum, int index) {
        totals.merge(sum, sum.term().value(this, index), BigDecimal::add);
    }
}
