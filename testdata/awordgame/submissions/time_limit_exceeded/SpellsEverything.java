// Too slow: tries all 26 letters at every turn, even after a prefix that no word starts with.
import java.util.HashSet;
import java.util.Set;

public class SpellsEverything {
    private final Set<String> words = new HashSet<>();
    private int longest;

    public String outcome(String[] wordList) {
        for (String word : String.join(" ", wordList).split(" ")) {
            words.add(word);
            longest = Math.max(longest, word.length());
        }
        return play("");
    }

    private String play(String prefix) {
        if (words.contains(prefix)) {
            return prefix;
        }
        String best = null;
        for (char letter = 'a'; letter <= 'z' && prefix.length() < longest; letter++) {
            String end = play(prefix + letter);
            if (end != null && (best == null || worth(end, prefix) > worth(best, prefix))) {
                best = end;
            }
        }
        return best;
    }

    private static int worth(String end, String prefix) {
        return (end.length() - prefix.length()) % 2 == 0 ? 100 - end.length() : end.length();
    }
}
