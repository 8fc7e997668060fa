package prejudge.problem.load;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import prejudge.io.UserInputException;
import prejudge.literal.LiteralException;
import prejudge.problem.Modulus;

/**
 * A value as the user wrote it, with its place for error messages.
 *
 * @param base the folder that a relative path starts from
 */
public record ConfigValue(String text, String place, Path base) {
    public UserInputException error(String cause) {
        return new UserInputException(place + ": " + cause);
    }

    /** Parses the text. An error message gets the value's place in front. */
    <T> T as(Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (UserInputException | LiteralException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    double number(double least, double most, String unit) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // The message below is also right for this case.
        }
        throw error("'" + text + "' is not valid; give a number from " + plain(least) + " to " + plain(most) + unit);
    }

    int whole(int least, int most, String unit) {
        double value = number(least, most, unit);
        if (value != Math.rint(value)) {
            throw error("'" + text + "' is not valid; give a whole number" + unit);
        }
        return (int) value;
    }

    long modulus() {
        long value = Modulus.parse(text).orElse(0);
        if (value < 2) {
            throw error(
                    "'" + text + "' is not valid; give a whole number from 2 to 10^18, such as 998244353 or 10^9+7");
        }
        return value;
    }

    boolean isTrue() {
        if (!text.matches("(?i)true|false|yes|no")) {
            throw error("'" + text + "' is not valid; give true or false");
        }
        return text.matches("(?i)true|yes");
    }

    Path existingPath() {
        Path path = text.startsWith("~/")
                ? Path.of(System.getProperty("user.home"), text.substring(2))
                : base.resolve(text);
        if (!Files.exists(path)) {
            throw error("there is no " + UserInputException.show(path) + "; check the path");
        }
        return path.toAbsolutePath().normalize();
    }

    Path libraryFolder() {
        Path folder = existingPath();
        if (!Files.isDirectory(folder)) {
            throw error(UserInputException.show(folder) + " is a file; give the library's folder");
        }
        return folder;
    }

    String fileName() {
        if (text.matches("\\.{0,2}|.*[/\\\\:\\x00].*")) {
            throw error("'" + text + "' is not a plain file name; give one such as input.txt, without folders");
        }
        return text;
    }

    String className() {
        if (!SourceVersion.isName(text)) {
            throw error("'" + text + "' is not a valid Java class name; use letters and digits");
        }
        return text;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
