package prejudge.constraints.generate;

/** A pattern for the numbers of a list, or for the characters of a string. */
enum Fill {
    LOWEST("lowest values"),
    HIGHEST("highest values"),
    EQUAL("middle values"),
    ASCENDING("sorted values"),
    DESCENDING("reversed values"),
    ALTERNATING("lowest and highest values in turn"),
    LOW_LAST("highest values, but the last is lowest"),
    HIGH_LAST("lowest values, but the last is highest"),
    HIGH_FIRST("lowest values, but the first is highest"),
    FEW("few distinct values"),
    PERIODIC("a short period"),
    PALINDROME("palindromes"),
    NEAR("values next to each other or to a bound"),
    POWERS("powers of two"),
    PRIMES("large primes"),
    DIVISORS("numbers with many divisors"),
    /** Of two values with a rule like {@code l <= r}, the first is lowest and the second highest. The rest are random. */
    APART("the longest ranges"),
    RANDOM("random values");

    final String description;

    Fill(String description) {
        this.description = description;
    }
}
