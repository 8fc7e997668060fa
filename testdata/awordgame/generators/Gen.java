import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** Word lists. Every method but {@code generate} makes a maximal one: 50 elements of exactly 50 characters. */
public class Gen {
    private static final int ELEMENTS = 50;
    private static final int WIDTH = 50;

    /** Any valid list. Small alphabets are the most common, because the game needs shared prefixes. */
    public static String[] generate(Random random) {
        int letters = 1 + random.nextInt(1 + random.nextInt(26));
        int longest = 1 + random.nextInt(20);
        int count = 1 + random.nextInt(1 + random.nextInt(400));
        Set<String> words = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            int length = 1 + Math.min(longest - 1, random.nextInt(20));
            StringBuilder word = new StringBuilder();
            while (word.length() < length) {
                word.append((char) ('a' + random.nextInt(letters)));
            }
            words.add(word.toString());
        }
        List<String> elements = new ArrayList<>();
        for (String word : words) {
            int last = elements.size() - 1;
            if (last >= 0 && elements.get(last).length() + 1 + word.length() <= WIDTH && random.nextInt(4) < 3) {
                elements.set(last, elements.get(last) + " " + word);
            } else if (elements.size() < ELEMENTS) {
                elements.add(word);
            }
        }
        return elements.toArray(new String[0]);
    }

    /** 819 words, the most that fit: all 26 of one letter, 674 of two and 119 of three. */
    public static String[] mostWords(Random random) {
        return fill(
                line -> {
                    int ones = line < 26 ? 1 : 0;
                    int threes = 3;
                    if (line < 26) {
                        threes = 1;
                    } else if (line < 33) {
                        threes = 6;
                    }
                    List<Integer> lengths = new ArrayList<>(Collections.nCopies(ones, 1));
                    lengths.addAll(Collections.nCopies(threes, 3));
                    lengths.addAll(Collections.nCopies((WIDTH + 1 - 2 * ones - 4 * threes) / 3, 2));
                    return lengths;
                },
                (length, earlier) -> extend(random, "", length, 26));
    }

    public static String[] longestWords(Random random) {
        int letters = 2 + random.nextInt(25);
        return fill(line -> Arrays.asList(20, 20, 8), (length, earlier) -> extend(random, "", length, letters));
    }

    public static String[] sharedPrefix(Random random) {
        String trunk = extend(random, "", 11, 26);
        return fill(line -> split(random, 14, 20, 1), (length, earlier) -> extend(random, trunk, length, 4));
    }

    /** Words of one length over two letters, so that every choice is a tie. */
    public static String[] ties(Random random) {
        return fill(line -> Arrays.asList(16, 16, 16), (length, earlier) -> extend(random, "", length, 2));
    }

    /** Most words are a prefix or an extension of an earlier one. */
    public static String[] prefixes(Random random) {
        return fill(line -> split(random, 5, 20, 1), (length, earlier) -> {
            String other =
                    earlier.isEmpty() || random.nextInt(4) == 0 ? "" : earlier.get(random.nextInt(earlier.size()));
            return extend(random, other.substring(0, Math.min(length, other.length())), length, 5);
        });
    }

    /** Only even lengths. */
    public static String[] firstPlayerWins(Random random) {
        return fill(line -> split(random, 6, 20, 2), (length, earlier) -> extend(random, "", length, 4));
    }

    /** An element cannot be filled with odd lengths alone, so each even word extends an odd one. */
    public static String[] secondPlayerWins(Random random) {
        return fill(
                line -> line % 2 == 0 ? Arrays.asList(7, 9, 13, 18) : Arrays.asList(5, 11, 15, 16),
                (length, earlier) -> extend(random, length % 2 == 0 ? earlier.get(earlier.size() - 1) : "", length, 4));
    }

    public static String[] mixed(Random random) {
        int letters = 3 + random.nextInt(6);
        return fill(line -> split(random, 5, 20, 1), (length, earlier) -> extend(random, "", length, letters));
    }

    private static String[] fill(
            IntFunction<List<Integer>> lengthsOf, BiFunction<Integer, List<String>, String> propose) {
        List<String> words = new ArrayList<>();
        String[] elements = new String[ELEMENTS];
        for (int line = 0; line < ELEMENTS; line++) {
            int first = words.size();
            for (int length : lengthsOf.apply(line)) {
                String word;
                do {
                    word = propose.apply(length, words);
                } while (words.contains(word));
                words.add(word);
            }
            elements[line] = String.join(" ", words.subList(first, words.size()));
        }
        return elements;
    }

    /** Word lengths from {@code least} to {@code most}, in steps, that fill an element exactly. */
    private static List<Integer> split(Random random, int least, int most, int step) {
        List<Integer> lengths = new ArrayList<>();
        for (int room = WIDTH + 1; room != 0; room -= lengths.get(lengths.size() - 1) + 1) {
            if (room < 0) {
                lengths.clear();
                room = WIDTH + 1;
            }
            lengths.add(least + step * random.nextInt((most - least) / step + 1));
        }
        return lengths;
    }

    private static String extend(Random random, String start, int length, int letters) {
        StringBuilder word = new StringBuilder(start);
        while (word.length() < length) {
            word.append((char) ('a' + random.nextInt(letters)));
        }
        return word.toString();
    }
}
