package prejudge.statement.rules;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Words that state a rule. {@code reader} adds the rule to the draft, and returns false if it cannot. */
record Phrase(Pattern words, Reader reader) {
    /** A number in a sentence, with or without dollar signs. It is one group. */
    static final String NUMBER = "(\\$[^$]+\\$|-?\\d[\\d, ]*\\d|-?\\d)";

    interface Reader {
        boolean read(MatchResult found, Sentence sentence);
    }

    static Phrase of(String words, Reader reader) {
        return new Phrase(Pattern.compile(words, Pattern.CASE_INSENSITIVE), reader);
    }

    /** The sentence without the places where this phrase was understood. */
    Sentence consume(Sentence rest, Sentence whole) {
        return rest.with(words.matcher(rest.text()).replaceAll(found -> reader.read(found, whole) ? " " : "$0"));
    }

    /** A number that {@link #NUMBER} matched, as a formula. */
    static String formulaOf(String number) {
        return Formulas.plain(number.replace("$", ""));
    }
}
