package prejudge.statement.methods;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.io.UserInputException;
import prejudge.literal.LiteralException;
import prejudge.literal.Notation;
import prejudge.literal.Signature;
import prejudge.run.lang.java.SuppliedCode;

/** Finds the methods of the class {@code Solution} that may be the one that LeetCode calls. The code need not compile. */
final class SolutionMethods {
    private static final Pattern CLASS = Pattern.compile("\\bclass\\s+Solution\\b[^{]*\\{");
    private static final Pattern METHOD = Pattern.compile(
            "(?:^|(?<=[;{}]))\\s*(?:@\\w+\\s+)?((?:public|private|protected|static|final)\\s+)*([\\w<>\\[\\]., ]+?[\\s>\\]]\\s*\\w+\\s*\\([^()]*\\))[^;{}()]*\\{");

    private SolutionMethods() {}

    /** The public ones come first. There is at least one. */
    static List<Signature> in(String file, String name) {
        Matcher start = CLASS.matcher(file);
        String code = SuppliedCode.withoutComments(start.find() ? SuppliedCode.submittedPart(file) : "");
        Matcher type = CLASS.matcher(code);
        List<MatchResult> found = new ArrayList<>();
        if (type.find()) {
            METHOD.matcher(topLevel(code.substring(type.end())))
                    .results()
                    .filter(each -> !each.group().contains("private "))
                    .forEach(found::add);
        }
        found.sort(Comparator.comparing(each -> !each.group().contains("public ")));
        List<Signature> methods = new ArrayList<>();
        String error =
                "it has no class Solution with a public method. Give your file after the statement, or add the site's starter code to the statement";
        for (MatchResult each : found) {
            try {
                methods.add(Signature.parse(each.group(2)).with(Notation.BRACKETS));
            } catch (LiteralException e) {
                error = each == found.get(0) ? e.getMessage() : error;
            }
        }
        if (methods.isEmpty()) {
            throw new UserInputException(name + ": " + error + "; nothing was written");
        }
        return methods;
    }

    /** The body of a class, with nothing between the braces of its members. */
    private static String topLevel(String body) {
        StringBuilder top = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < body.length() && depth >= 0; at++) {
            char next = body.charAt(at);
            depth -= next == '}' ? 1 : 0;
            top.append(depth == 0 ? String.valueOf(next) : "");
            depth += next == '{' ? 1 : 0;
        }
        return top.toString().replaceAll("\\s+", " ");
    }
}
