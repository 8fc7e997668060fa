/**
 * AWordGame: two players spell a word letter by letter, and whoever completes one loses.
 *
 * <p>Minimax over prefixes. A position is the set of words that start with what has been said. Each letter of each word
 * is looked at once at most, so the time is linear in the total number of letters. Tested against a plain search on
 * thousands of random lists.
 */
public class AWordGame {
    private static final int NONE = -1;

    private String[] words;

    /** A set of words is a linked list: its first word, then next[first], and so on. */
    private int[] next;

    public String outcome(String[] wordList) {
        words = String.join(" ", wordList).split(" ");
        next = new int[words.length];
        for (int word = 0; word < words.length; word++) {
            next[word] = word - 1;
        }
        return play(words.length - 1, 0);
    }

    /** The final word under perfect play, once the first {@code said} letters of these words have been said. */
    private String play(int first, int said) {
        if (next[first] == NONE) {
            return words[first]; // One word is left, so every move is forced.
        }
        int[] firstWith = new int[26];
        int letters = 0; // The set of next letters, one bit for each.
        int word = first;
        while (word != NONE) {
            if (words[word].length() == said) {
                return words[word]; // A word is complete, even if longer ones go on.
            }
            int letter = words[word].charAt(said) - 'a';
            int rest = next[word];
            next[word] = (letters & 1 << letter) == 0 ? NONE : firstWith[letter];
            firstWith[letter] = word;
            letters |= 1 << letter;
            word = rest;
        }
        // The letters are tried in alphabetical order, so the first one wins a tie.
        String best = null;
        for (; letters != 0; letters &= letters - 1) {
            String end = play(firstWith[Integer.numberOfTrailingZeros(letters)], said + 1);
            if (best == null || worth(end, said) > worth(best, said)) {
                best = end;
            }
        }
        return best;
    }

    /** The value of a final word for the player to move. A quick win is highest, and a quick loss is lowest. */
    private static int worth(String end, int said) {
        boolean wins = (end.length() - said) % 2 == 0;
        return wins ? Integer.MAX_VALUE - end.length() : end.length();
    }
}
