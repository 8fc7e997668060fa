import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The statement's constraints. Exit code 42 means valid. */
public class Validator {
    public static void main(String[] args) {
        String text = new Scanner(System.in).useDelimiter("\\A").next().trim();
        require(text.matches("\\{\\s*\"[^\"]*\"(\\s*,\\s*\"[^\"]*\"){0,49}\\s*}"), "1 to 50 quoted elements in braces");
        Set<String> seen = new HashSet<>();
        Matcher elements = Pattern.compile("\"([^\"]*)\"").matcher(text);
        while (elements.find()) {
            String element = elements.group(1);
            require(element.length() <= 50, "at most 50 characters in an element");
            for (String word : element.split(" ", -1)) {
                require(word.matches("[a-z]{1,20}"), "words of 1 to 20 lowercase letters, with single spaces between");
                require(seen.add(word), "no word twice");
            }
        }
        System.exit(42);
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            System.err.println("expected " + rule);
            System.exit(43);
        }
    }
}
