package prejudge.run.lang;

/** The arena would not compile the source, or would find no entry point in it. */
public final class CompileError extends Exception {
    private static final long serialVersionUID = 1;

    public CompileError(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
