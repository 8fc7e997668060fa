package prejudge.problem.load;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import prejudge.io.UserInputException;
import prejudge.literal.LiteralException;

/**
 * A value as the user wrote it, with the place to blame when it is wrong.
 *
 * @param base the folder that a relative path starts from
 */
public record ConfigValue(String text, String place, Path base) {
    public UserInputException refuse(String cause) {
        return new UserInputException(place + ": " + cause);
    }

    /** Parses the text, and puts the place before any complaint. */
    <T> T as(Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (UserInputException | LiteralException e) {
            throw refuse(String.valueOf(e.getMessage()));
        }
    }

    double number(double least, double most, String unit) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, with the same advice as a number out of range.
        }
        throw refuse("'" + text + "' will not do; give a number from " + plain(least) + " to " + plain(most) + unit);
    }

    int whole(int least, int most, String unit) {
        double value = number(least, most, unit);
        if (value != Math.rint(value)) {
            throw refuse("'" + text + "' will not do; give a whole number" + unit);
        }
        return (int) value;
    }

    Path existingPath() {
        Path path = base.resolve(text);
        if (!Files.exists(path)) {
            throw refuse("there is no " + UserInputException.show(path) + "; check the path");
        }
        return path.toAbsolutePath().normalize();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
