package prejudge.literal;

/** A text is not a valid value or signature. */
public final class LiteralException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int offset;

    LiteralException(int offset, String message) {
        super(message);
        this.offset = offset;
    }

    /** The place of the error in the text that was parsed, as {@code line:column}. */
    public String placeIn(String text) {
        String before = text.substring(0, Math.min(offset, text.length()));
        return (before.chars().filter(c -> c == '\n').count() + 1) + ":" + (before.length() - before.lastIndexOf('\n'));
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
