package prejudge.constraints.formula;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The other ways to write the symbols of a formula. */
final class Spellings {
    /** Each row has a plain spelling, and then the others. */
    private static final String TABLE = """
            <= \u2264 \u2266 \u2a7d \\le \\leq \\leqq \\leqslant &le;
            >= \u2265 \u2267 \u2a7e \\ge \\geq \\geqq \\geqslant &ge;
            < \\lt &lt;
            > \\gt &gt;
            = ==
            != \u2260 <> \\ne \\neq \\not= &ne;
            - \u2212 \u2013 \u2010 &minus;
            * \u00d7 \u00b7 \u22c5 \u2217 \\cdot \\times &times; &middot;
            / \u00f7 \\div
            % \\bmod \\mod \\%
            ^ **
            ... .. \u22ef \\dots \\ldots \\cdots &hellip;
            | \u2223 \\vert \\lvert \\rvert
            { \\{ \\lbrace
            } \\} \\rbrace
            in \u2208 \\in
            and && \u2227 \\land
            or || \u2228 \\lor
            \\sum \u2211 \u03a3 \\Sigma
            \\frac \\dfrac \\tfrac
            \\lfloor \u230a
            \\rfloor \u230b
            \\lceil \u2308
            \\rceil \u2309
            min \\min
            max \\max
            gcd \\gcd
            sqrt \\sqrt
            """;

    private static final Map<String, String> PLAIN = plainSpellings();

    private static final String RAISED =
            "\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079\u207a\u207b\u207f\u2071";
    private static final String LOWERED =
            "\u2080\u2081\u2082\u2083\u2084\u2085\u2086\u2087\u2088\u2089\u208a\u208b\u1d62\u2c7c\u2096\u2098\u2099";

    /** A line in which Unicode's variants of letters and digits are plain, with the place that each character had. */
    record Normalized(String text, List<Integer> origins) {}

    private Spellings() {}

    private static Map<String, String> plainSpellings() {
        Map<String, String> plain = new HashMap<>();
        for (String row : TABLE.lines().toList()) {
            String[] spellings = row.split(" ");
            Stream.of(spellings).forEach(spelling -> plain.put(spelling, spellings[0]));
        }
        return Map.copyOf(plain);
    }

    static String plain(String symbol) {
        return PLAIN.getOrDefault(symbol, symbol);
    }

    /** Raised characters become an exponent in braces, and lowered characters an index in braces. */
    static Normalized normalize(String line) {
        StringBuilder text = new StringBuilder();
        List<Integer> origins = new ArrayList<>();
        String open = "";
        for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
            int letter = line.codePointAt(at);
            String opener = openerOf(letter);
            if (!opener.equals(open)) {
                text.append(open.isEmpty() ? "" : "}").append(opener);
                open = opener;
            }
            text.append(Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFKC));
            origins.addAll(Collections.nCopies(text.length() - origins.size(), at));
        }
        text.append(open.isEmpty() ? "" : "}");
        origins.addAll(Collections.nCopies(text.length() + 1 - origins.size(), line.length()));
        return new Normalized(text.toString(), origins);
    }

    private static String openerOf(int letter) {
        if (RAISED.indexOf(letter) >= 0) {
            return "^{";
        }
        return LOWERED.indexOf(letter) >= 0 ? "_{" : "";
    }
}
