package prejudge.problem;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a case comes from. */
public enum Origin {
    /** A stored case whose name says that it is one of the statement's samples. */
    SAMPLE,
    /** A stored case whose name says nothing about it. */
    STORED,
    /** Saved by {@code stress}. */
    STRESS,
    /** Saved by {@code hunt}. */
    HUNT,
    /** Saved by {@code exec --add-case}. */
    ADDED,
    /** Generated from the constraints, at their bounds. */
    EXTREME,
    /** Generated from the constraints, for one round of a search. */
    RANDOM,
    /** One of the largest inputs of the user's generator. */
    LARGE_FROM_GENERATOR,
    /** Made by the user's generator, for one round of a search. */
    RANDOM_FROM_GENERATOR,
    /** Tests that have also run alone. Its answer is what the solution printed for them then, so it is never saved. */
    JOINED,
    /** Typed or named by the user for this command. */
    GIVEN;

    private static final Pattern SAVED_NAME = Pattern.compile("(?:.*[/_])?(stress|hunt|added)-\\d+");
    private static final Pattern SAMPLE_NAME = Pattern.compile("(?i)sample|example");

    static Origin ofStoredCase(String name) {
        Matcher saved = SAVED_NAME.matcher(name);
        if (saved.matches()) {
            return valueOf(saved.group(1).toUpperCase(Locale.ROOT));
        }
        return SAMPLE_NAME.matcher(name).find() ? SAMPLE : STORED;
    }

    /** The name of a saved case, such as {@code stress-1}. */
    public String caseName(int number) {
        return name().toLowerCase(Locale.ROOT) + "-" + number;
    }

    /** Whether the case came with the problem, and was not added by the judge. */
    public boolean isOriginal() {
        return this == SAMPLE || this == STORED;
    }

    public boolean isLarge() {
        return this == EXTREME || this == LARGE_FROM_GENERATOR;
    }

    public boolean isFromConstraints() {
        return this == EXTREME || this == RANDOM || this == JOINED;
    }

    /** Whether this command has made the input. */
    public boolean isGenerated() {
        return isLarge() || isRandom() || this == JOINED;
    }

    /** Whether a search has found the input and saved it. */
    public boolean isFound() {
        return this == STRESS || this == HUNT;
    }

    public boolean isRandom() {
        return this == RANDOM || this == RANDOM_FROM_GENERATOR;
    }
}
