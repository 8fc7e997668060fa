package prejudge.run.lang;

import java.nio.file.Path;
import prejudge.io.UserInputException;

/** The program may be right, but it cannot be built on this machine, for example because its compiler is missing. */
public final class Unavailable extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;

    public Unavailable(Path program, String reason) {
        super(UserInputException.show(program) + ": " + reason);
        this.reason = reason;
    }

    /** The message without the program's path. */
    public String reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
