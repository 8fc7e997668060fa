// Wrong: the game goes on past a complete word while a longer one continues it.
public class PlaysPastAWord {
    private String[] words;

    public String outcome(String[] wordList) {
        words = String.join(" ", wordList).split(" ");
        return finalWord("");
    }

    private String finalWord(String prefix) {
        boolean[] mayFollow = new boolean[26];
        for (String word : words) {
            if (word.startsWith(prefix) && !word.equals(prefix)) {
                mayFollow[word.charAt(prefix.length()) - 'a'] = true;
            }
        }
        String fastestWin = null;
        String slowestLoss = null;
        for (char letter = 'a'; letter <= 'z'; letter++) {
            if (mayFollow[letter - 'a']) {
                String end = finalWord(prefix + letter);
                if (end.length() % 2 == prefix.length() % 2) {
                    if (fastestWin == null || end.length() < fastestWin.length()) {
                        fastestWin = end;
                    }
                } else if (slowestLoss == null || end.length() > slowestLoss.length()) {
                    slowestLoss = end;
                }
            }
        }
        if (fastestWin != null) {
            return fastestWin;
        }
        return slowestLoss != null ? slowestLoss : prefix;
    }
}
