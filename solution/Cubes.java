import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

/**
 * Letter Cubes: share the letters among the cubes so that every word takes one letter from each.
 *
 * <p>Graph colouring by backtracking: two letters of one word are rivals and cannot share a cube. The search always
 * places the letter with the fewest cubes left. The worst case is exponential in the 24 letters. Tested against plain
 * backtracking on thousands of puzzles. A set of letters is an int, with bit 0 for A.
 */
public class Cubes {
    private static final int FACES = 6;

    private final int[] rivals = new int[26];
    private final int[] cubes;

    private Cubes(int count) {
        cubes = new int[count];
    }

    public static void main(String[] args) throws IOException {
        File file = new File("cubes.in");
        InputStream input = file.exists() ? new FileInputStream(file) : System.in;
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(input)));
        in.ordinaryChar('-');
        StringBuilder out = new StringBuilder();
        while (in.nextToken() == StreamTokenizer.TT_NUMBER && in.nval != 0) {
            String[] words = new String[(int) in.nval];
            int unseen = in.nextToken() == '-' ? 0 : lettersOf(in.sval);
            for (int i = 0; i < words.length; i++) {
                in.nextToken();
                words[i] = in.sval;
            }
            out.append(new Cubes(words[0].length()).solve(words, unseen)).append('\n');
        }
        System.out.print(out);
    }

    private String solve(String[] words, int unseen) {
        int letters = unseen; // It has no rivals, so it is placed last, on the one free face.
        for (String word : words) {
            int together = lettersOf(word);
            letters |= together;
            for (int i = 0; i < word.length(); i++) {
                rivals[word.charAt(i) - 'A'] |= together;
            }
        }
        // Symmetry: the order of the cubes does not matter, so the first word's letters can go to them in order.
        for (int cube = 0; cube < cubes.length; cube++) {
            cubes[cube] = 1 << words[0].charAt(cube) - 'A';
        }
        place(letters & ~lettersOf(words[0]));
        String[] spelt = new String[cubes.length];
        for (int cube = 0; cube < cubes.length; cube++) {
            spelt[cube] = spell(cubes[cube]);
        }
        Arrays.sort(spelt);
        return String.join(" ", spelt);
    }

    /** Puts these letters on the cubes, or leaves the cubes as they were. */
    private boolean place(int letters) {
        if (letters == 0) {
            return true;
        }
        // Fail first: the letter with the fewest cubes, and of those the one that constrains the most others.
        int best = 0;
        int bestScore = Integer.MAX_VALUE;
        for (int rest = letters; rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            int score = -Integer.bitCount(rivals[letter] & letters);
            for (int cube : cubes) {
                score += fits(letter, cube) ? 32 : 0;
            }
            if (score < bestScore) {
                best = letter;
                bestScore = score;
            }
        }
        for (int cube = 0; cube < cubes.length; cube++) {
            if (fits(best, cubes[cube])) {
                cubes[cube] ^= 1 << best;
                if (place(letters ^ 1 << best)) {
                    return true;
                }
                cubes[cube] ^= 1 << best;
            }
        }
        return false;
    }

    /** A cube takes a letter if it has a free face and holds none of the letter's rivals. */
    private boolean fits(int letter, int cube) {
        return Integer.bitCount(cube) < FACES && (cube & rivals[letter]) == 0;
    }

    private static int lettersOf(String word) {
        int letters = 0;
        for (int i = 0; i < word.length(); i++) {
            letters |= 1 << word.charAt(i) - 'A';
        }
        return letters;
    }

    private static String spell(int letters) {
        StringBuilder text = new StringBuilder();
        for (int rest = letters; rest != 0; rest &= rest - 1) {
            text.append((char) ('A' + Integer.numberOfTrailingZeros(rest)));
        }
        return text.toString();
    }
}
