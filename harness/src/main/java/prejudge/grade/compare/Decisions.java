package prejudge.grade.compare;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the differences that are wrong even if several answers are right. All right answers agree on whether a solution
 * exists, and they say that with a word such as NO, or with -1.
 */
public final class Decisions {
    private static final Set<String> WORDS = Set.of("yes", "no", "possible", "impossible", "true", "false");
    private static final String MINUS_ONE = "-1";
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("(?<![\\w.])-\\d");
    private static final Pattern LINE_OF_MINUS_ONE = Pattern.compile("(?m)^[ \\t]*-1[ \\t]*$");
    private static final Pattern FIRST_INTEGER = Pattern.compile("\\s*(-?\\d+)(?!\\S)");

    private Decisions() {}

    /** True if only one of the two texts is empty, or if they do not have the same decisions in the same order. */
    public static boolean differ(String input, String answer, String output) {
        List<String> expected = OutputForm.tokensOf(answer);
        List<String> received = OutputForm.tokensOf(output);
        if (expected.isEmpty() || received.isEmpty()) {
            return expected.size() != received.size();
        }
        Set<String> decisions = unambiguousWords(
                Stream.concat(expected.stream(), received.stream()).collect(Collectors.toSet()));
        // If -1 replaces a longer solution, the number of tokens changes. Otherwise it may be one number of a solution.
        boolean mayReplaceSolution = expected.size() != received.size()
                || expected.size() == answer.strip().lines().count();
        if (mayReplaceSolution && !hasNegativeValues(input, answer + "\n" + output)) {
            decisions.add(MINUS_ONE);
        }
        return !only(decisions, expected).equals(only(decisions, received));
    }

    public static boolean startWithOtherIntegers(String answer, String output) {
        Matcher expected = FIRST_INTEGER.matcher(answer);
        Matcher received = FIRST_INTEGER.matcher(output);
        return expected.lookingAt()
                && received.lookingAt()
                && !expected.group(1).equals(received.group(1));
    }

    /** Beside a string such as {@code on}, the token {@code no} may be just another string. */
    private static Set<String> unambiguousWords(Set<String> tokens) {
        Set<String> formsOfStrings = tokens.stream()
                .filter(token -> !WORDS.contains(lower(token)))
                .map(Decisions::formOf)
                .collect(Collectors.toSet());
        Set<String> words = new HashSet<>(WORDS);
        for (String token : tokens) {
            if (formsOfStrings.contains(formOf(token))) {
                words.remove(lower(token));
            }
        }
        return words;
    }

    /** Two tokens have the same form if they have capital and small letters in the same places. */
    private static String formOf(String token) {
        char[] form = token.toCharArray();
        for (int i = 0; i < form.length; i++) {
            if (Character.isLetter(form[i])) {
                form[i] = Character.isUpperCase(form[i]) ? 'A' : 'a';
            }
        }
        return new String(form);
    }

    private static boolean hasNegativeValues(String input, String outputs) {
        String withoutDecisions = LINE_OF_MINUS_ONE.matcher(outputs).replaceAll("");
        return NEGATIVE_NUMBER.matcher(input).find()
                || NEGATIVE_NUMBER.matcher(withoutDecisions).find();
    }

    private static List<String> only(Set<String> decisions, List<String> tokens) {
        return tokens.stream().map(Decisions::lower).filter(decisions::contains).toList();
    }

    private static String lower(String token) {
        return token.toLowerCase(Locale.ROOT);
    }
}
