package prejudge.literal;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How values are printed. The parser reads both ways. */
public enum Notation {
    /** As TopCoder does: <code>{1, 2}</code> and {@code 'a'}. */
    BRACES,
    /** As LeetCode does: {@code [1,2]} and {@code "a"}. */
    BRACKETS;

    public String print(@Nullable Object value) {
        if (this == BRACES) {
            return Literals.print(value);
        }
        if (value == null || !value.getClass().isArray()) {
            return Literals.print(value instanceof Character ? value.toString() : value);
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < Array.getLength(value); i++) {
            text.append(i == 0 ? "" : ",").append(print(Array.get(value, i)));
        }
        return text.append(']').toString();
    }

    /** The text of a case file: each value on a line of its own. */
    public String printLines(List<?> values) {
        return values.stream().map(value -> print(value) + "\n").collect(joining());
    }
}
