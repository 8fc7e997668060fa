// Wrong: crashes when one word is a prefix of another.
public class ReadsPastAWord {
    private static final int NONE = -1;

    private String[] words;

    private int[] next;

    public String outcome(String[] wordList) {
        words = String.join(" ", wordList).split(" ");
        next = new int[words.length];
        for (int word = 0; word < words.length; word++) {
            next[word] = word - 1;
        }
        return play(words.length - 1, 0);
    }

    private String play(int first, int said) {
        if (next[first] == NONE) {
            return words[first];
        }
        int[] firstWith = new int[26];
        int letters = 0;
        for (int word = first, rest; word != NONE; word = rest) {

            int letter = words[word].charAt(said) - 'a';
            rest = next[word];
            next[word] = (letters & 1 << letter) == 0 ? NONE : firstWith[letter];
            firstWith[letter] = word;
            letters |= 1 << letter;
        }
        String best = null;
        for (; letters != 0; letters &= letters - 1) {
            String end = play(firstWith[Integer.numberOfTrailingZeros(letters)], said + 1);
            if (best == null || worth(end, said) > worth(best, said)) {
                best = end;
            }
        }
        return best;
    }

    private static int worth(String end, int said) {
        boolean wins = (end.length() - said) % 2 == 0;
        return wins ? Integer.MAX_VALUE - end.length() : end.length();
    }
}
