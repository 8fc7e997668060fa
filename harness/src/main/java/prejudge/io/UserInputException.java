package prejudge.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Tells the user about an error that is not the solution's, and stops the work on that problem: bad usage, bad input, or a
 * broken checker or generator. Its exit code is 2. If a caller can go on, the method returns a result instead.
 */
public final class UserInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserInputException(String message) {
        super(message);
    }

    public UserInputException(Path file, String message) {
        this(show(file) + ": " + message);
    }

    /** Describes an error of the file system. */
    public static UserInputException of(IOException e) {
        if (e instanceof AccessDeniedException) {
            return new UserInputException(e.getMessage() + ": permission denied; check who may read and write it");
        }
        if (e instanceof NoSuchFileException) {
            return new UserInputException(e.getMessage() + ": no such file or folder; check the path");
        }
        if (e instanceof FileAlreadyExistsException) {
            return new UserInputException(
                    e.getMessage() + ": already exists, and was not changed; move it or pick another name");
        }
        if (e instanceof FileSystemLoopException) {
            return new UserInputException(e.getMessage() + ": a link leads back to a folder above it; remove the link");
        }
        return new UserInputException("cannot read or write: " + e.getMessage());
    }

    /** The message for any error that ends a command. It has no stack trace. */
    public static String messageOf(Throwable error) {
        if (error instanceof UncheckedIOException wrapper) {
            return messageOf(requireNonNull(wrapper.getCause()));
        }
        if (error instanceof IOException io) {
            return of(io).getMessage();
        }
        if (error instanceof InvalidPathException) {
            return error.getMessage()
                    + (Platform.WINDOWS
                            ? "; check the name; if a letter of it is shown as ?, rename the file with ASCII letters"
                            : "; for letters outside ASCII, run under a UTF-8 locale, such as LC_ALL=C.UTF-8");
        }
        if (error instanceof UserInputException own) {
            return own.getMessage();
        }
        StackTraceElement[] frames = error.getStackTrace();
        return "the judge itself failed; please report this: " + error + (frames.length == 0 ? "" : " in " + frames[0]);
    }

    /** The path as a user would type it from the current folder. */
    public static String show(Path file) {
        return show(file, Path.of("").toAbsolutePath());
    }

    public static String show(Path file, Path here) {
        Path whole = file.toAbsolutePath().normalize();
        return (whole.startsWith(here) && !whole.equals(here) ? here.relativize(whole) : whole).toString();
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
