// Wrong: joins the elements with no space between them.
public class GluesElements {
    private String[] words;

    public String outcome(String[] wordList) {
        words = String.join("", wordList).split(" ");
        return finalWord("");
    }

    private String finalWord(String prefix) {
        boolean[] mayFollow = new boolean[26];
        for (String word : words) {
            if (word.equals(prefix)) {
                return word;
            }
            if (word.startsWith(prefix)) {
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
        return fastestWin != null ? fastestWin : slowestLoss;
    }
}
