package prejudge.run.lang.java.sanitize;

import java.util.function.BinaryOperator;
import prejudge.run.lang.Finding;

/**
 * One checked expression.
 *
 * @param message makes the message from the two operands that the run reported
 */
record Site(String kind, String file, int line, BinaryOperator<String> message) {
    Finding finding(String first, String second) {
        return new Finding(kind, file, line, message.apply(first, second));
    }
}
