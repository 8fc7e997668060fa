package prejudge.run.lang;

/**
 * A silent mistake that a sanitized run has seen.
 *
 * @param kind {@code overflow}, {@code narrowing}, {@code shift}, {@code identity} or {@code sort}; in C and C++ also {@code memory},
 *     {@code assertion} or {@code undefined}
 * @param file the name of the source file
 * @param message the expression and its operands, on one line
 */
public record Finding(String kind, String file, int line, String message) {
    public SourcePlace place() {
        return new SourcePlace(file, line);
    }
}
