package prejudge.constraints.model;

import org.apache.commons.io.FilenameUtils;
import prejudge.io.UserInputException;

/**
 * One line of {@code constraints} or {@code input}, with its place for error messages.
 *
 * @param indent how many columns of the file come before {@code text}
 */
public record SourceLine(String text, String file, int number, int indent) {
    /** {@code offset} counts from the start of {@code text}. */
    public UserInputException error(int offset, String message) {
        return new UserInputException(file + ":" + number + ":" + (indent + offset + 1) + ": " + message);
    }

    public UserInputException error(String message) {
        return error(text.length() - text.stripLeading().length(), message);
    }

    public boolean isBlankOrComment() {
        return text.isBlank() || text.strip().startsWith("#");
    }

    @Override
    public String toString() {
        return "'" + text.strip() + "' (" + FilenameUtils.getName(file) + " line " + number + ")";
    }
}
