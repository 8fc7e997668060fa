package prejudge.run.lang.java;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.source.SourceText;

/** The arenas compile UTF-8. In a file with another encoding, the letters outside ASCII cannot be known. */
public final class SourceEncoding {
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\x00-\\x7f]+");

    private SourceEncoding() {}

    /**
     * Refuses such a letter in the code of any file. Returns a warning if the first file has one in a comment. The
     * comments of a library are never submitted.
     */
    public static Optional<String> check(List<Source> sources) throws CompileError {
        for (Source source : sources) {
            if (!source.isUnicode()) {
                requireAsciiCode(source);
            }
        }
        Source own = sources.get(0);
        Matcher letter = NOT_ASCII.matcher(own.text());
        if (own.isUnicode() || !letter.find()) {
            return Optional.empty();
        }
        return Optional.of(startOfMessage(own, letter.start())
                + ", so javac may refuse it if you upload it, and its comments get wrong letters in the pasted text;"
                + " save it as UTF-8");
    }

    private static void requireAsciiCode(Source source) throws CompileError {
        List<SourceText.Range> comments = new SourceText(source.text()).comments();
        for (MatchResult letters : NOT_ASCII.matcher(source.text()).results().toList()) {
            int at = letters.start();
            if (comments.stream().noneMatch(comment -> comment.start() <= at && at < comment.end())) {
                throw new CompileError(startOfMessage(source, at)
                        + ", so the letters outside ASCII in this line cannot be read; save it as UTF-8");
            }
        }
    }

    private static String startOfMessage(Source source, int place) {
        return source.name() + ":" + new SourceText(source.text()).lineOf(place) + ": the file is not UTF-8";
    }
}
