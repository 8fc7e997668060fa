package prejudge.statement.sites;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.problem.Arena;

/** The statement of an ICPC package. Its samples are in the package. */
final class LatexFile {
    private static final Pattern SECTION = Pattern.compile("\\\\(?:sub)*section\\*?\\{([^{}]*)}");
    private static final Pattern TITLE = Pattern.compile("\\\\problemname\\{([^{}]*)}");

    private LatexFile() {}

    static boolean isOne(String saved) {
        return SECTION.matcher(saved).find();
    }

    static Page read(String saved) {
        String source = saved.replaceAll("(?<!\\\\)%.*", "").replaceAll("(?<!\\n)\\n(?!\\n)", " ");
        String text = SECTION.matcher(source)
                .replaceAll("\n$1\n")
                .replaceAll("\\\\verb([^a-zA-Z\\s])(.+?)\\1", "`$2`")
                .replaceAll("\\\\texttt\\{([^{}]*)}", "`$1`")
                .replaceAll("\\\\(?:emph|textbf|textit)\\{([^{}]*)}", "$1")
                .replaceAll("\\\\(?:begin|end)\\{[a-z]+}|\\\\item\\b", "\n")
                .replaceAll("``|''", "\"")
                .replace('~', ' ');
        Matcher title = TITLE.matcher(source);
        return new Page(title.find() ? title.group(1) : "", Arena.ICPC, text);
    }
}
