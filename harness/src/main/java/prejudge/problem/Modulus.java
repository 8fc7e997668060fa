package prejudge.problem;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a modulus as statements and people write it. */
public final class Modulus {
    private static final Pattern POWER = Pattern.compile("(?:(\\d{1,2})\\^|1e)(\\d{1,2})([-+]\\d{1,4})?");
    private static final BigInteger LARGEST = BigInteger.TEN.pow(18);

    private Modulus() {}

    /** Such as {@code 998,244,353}, {@code 10^{9} + 7} or {@code 1e9+7}. */
    public static OptionalLong parse(String written) {
        String text = written.replaceAll("\\\\[,; ]|[\\s\\p{Z},_'{}()$]", "");
        Matcher power = POWER.matcher(text);
        BigInteger value = text.matches("\\d+") ? new BigInteger(text) : null;
        if (power.matches()) {
            value = new BigInteger(requireNonNullElse(power.group(1), "10"))
                    .pow(Integer.parseInt(power.group(2)))
                    .add(new BigInteger(requireNonNullElse(power.group(3), "0")));
        }
        return value == null || value.compareTo(LARGEST) > 0
                ? OptionalLong.empty()
                : OptionalLong.of(value.longValue());
    }
}
