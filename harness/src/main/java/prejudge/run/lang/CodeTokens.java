package prejudge.run.lang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a source file, without what does not change the program: comments, layout, imports and names of classes. */
final class CodeTokens {
    private static final String LITERALS = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";
    private static final Pattern WITH_BRACES =
            Pattern.compile("(?<comment>//.*|/\\*[\\s\\S]*?\\*/|\\b(import static|import|package) [\\w.*]+;)|"
                    + LITERALS + "|\\w+|\\S");

    /** In Python, the blanks that start a line of code are a token. */
    private static final Pattern WITH_INDENTATION =
            Pattern.compile("(?<comment>#.*)|(?m:^[ \\t]++(?=[^#\\n]))|" + LITERALS + "|\\w+|\\S");

    private CodeTokens() {}

    static List<String> of(SourceCode code) {
        boolean isPython = code.language().kind() == Language.Kind.INTERPRETED;
        Matcher token = (isPython ? WITH_INDENTATION : WITH_BRACES).matcher(code.mainText());
        List<String> tokens = new ArrayList<>();
        Map<String, String> classes = new HashMap<>();
        while (token.find()) {
            if (token.group("comment") == null && !token.group().equals("public")) {
                if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).equals("class")) {
                    classes.putIfAbsent(token.group(), "class " + classes.size());
                }
                tokens.add(token.group());
            }
        }
        tokens.replaceAll(name -> classes.getOrDefault(name, name));
        return tokens;
    }
}
