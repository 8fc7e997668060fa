package prejudge.io;

/** A text for display, and whether its end was cut off. */
public record Clipped(String text, boolean isCut) {
    public static final Clipped EMPTY = new Clipped("", false);

    public static Clipped of(String text, int maxLength) {
        return text.length() > maxLength
                ? new Clipped(text.substring(0, maxLength) + "...", true)
                : new Clipped(text, false);
    }

    public Clipped followedBy(Clipped other) {
        return new Clipped(text + other.text, isCut || other.isCut);
    }
}
