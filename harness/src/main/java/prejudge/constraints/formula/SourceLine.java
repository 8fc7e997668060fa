package prejudge.constraints.formula;

import org.apache.commons.io.FilenameUtils;
import prejudge.io.UserInputException;

/**
 * One line of a file, with its place for error messages.
 *
 * @param indent how many columns of the file come before {@code text}
 */
public record SourceLine(String text, String file, int number, int indent) {
    /** {@code offset} counts from the start of {@code text}. */
    public UserInputException error(int offset, String message) {
        return new UserInputException(placed(offset, message));
    }

    public UserInputException error(String message) {
        return new UserInputException(placed(message));
    }

    /** The message after the place where the text of this line starts. */
    public String placed(String message) {
        return placed(text.length() - text.stripLeading().length(), message);
    }

    private String placed(int offset, String message) {
        return file + ":" + number + ":" + (indent + offset + 1) + ": " + message;
    }

    public boolean isBlankOrComment() {
        return text.isBlank() || text.strip().startsWith("#") || text.strip().startsWith("//");
    }

    @Override
    public String toString() {
        return "'" + text.strip() + "' (" + FilenameUtils.getName(file) + ":" + number + ")";
    }
}
