package prejudge.constraints;

import java.util.Locale;

/** One of the extreme inputs: the rule for its sizes and for its values. Of two equal inputs, the earlier name is used. */
public enum Extreme {
    MIN_LOW(Sizes.SMALLEST, Fill.LOWEST),
    MAX_HIGH(Sizes.LARGEST, Fill.HIGHEST),
    MIN_HIGH(Sizes.SMALLEST, Fill.HIGHEST),
    MAX_LOW(Sizes.LARGEST, Fill.LOWEST),
    MAX_RANDOM_1(Sizes.LARGEST, Fill.RANDOM),
    MAX_RANDOM_2(Sizes.LARGEST, Fill.RANDOM),
    MAX_RANDOM_3(Sizes.LARGEST, Fill.RANDOM),
    MAX_EQUAL(Sizes.LARGEST, Fill.EQUAL),
    MAX_SORTED(Sizes.LARGEST, Fill.ASCENDING),
    MAX_REVERSED(Sizes.LARGEST, Fill.DESCENDING),
    MAX_ALTERNATING(Sizes.LARGEST, Fill.ALTERNATING),
    MAX_MANY_TESTS(Sizes.MANY_TESTS, Fill.RANDOM),
    MAX_SQUARE(Sizes.SQUARE, Fill.RANDOM),
    MAX_WIDE(Sizes.WIDE, Fill.RANDOM),
    MAX_FULL_TESTS(Sizes.FULL_TESTS, Fill.RANDOM),
    MAX_LONG_RANGES(Sizes.LARGEST, Fill.APART);

    private final Sizes sizes;
    private final Fill fill;

    enum Sizes {
        SMALLEST,
        LARGEST,
        /** As many tests as possible, each as small as possible. Only for a limit on the sum of their sizes. */
        MANY_TESTS,
        /** As many tests as possible, each as large as the limit on the sum still allows. */
        FULL_TESTS,
        /** Only for a limit on a product of sizes: the first is the square root of its maximum. */
        SQUARE,
        /** Only for a limit on a product of sizes: the first is at its minimum. */
        WIDE
    }

    enum Fill {
        LOWEST("lowest values"),
        HIGHEST("highest values"),
        EQUAL("middle values"),
        ASCENDING("sorted values"),
        DESCENDING("reversed values"),
        ALTERNATING("lowest and highest values in turn"),
        /** Of two values with a rule like {@code l <= r}, the first is lowest and the second highest. The rest are random. */
        APART("the longest ranges"),
        RANDOM("random values");

        final String description;

        Fill(String description) {
            this.description = description;
        }
    }

    Extreme(Sizes sizes, Fill fill) {
        this.sizes = sizes;
        this.fill = fill;
    }

    Sizes sizes() {
        return sizes;
    }

    Fill fill() {
        return fill;
    }

    public boolean isLarge() {
        return sizes != Sizes.SMALLEST && sizes != Sizes.MANY_TESTS;
    }

    /** The name of its case, such as {@code max-sorted}. */
    public String caseName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
