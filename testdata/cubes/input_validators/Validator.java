import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The statement's constraints, and its promise of exactly one solution. Exit code 42 means valid. */
public class Validator {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int sets = 0;
        for (String line = in.nextLine(); !line.equals("0"); line = in.nextLine(), sets++) {
            require(line.matches("([6-9]|[12]\\d|30) [A-Z-]"), "n from 6 to 30, and a letter or -");
            List<String> words = new ArrayList<>();
            while (words.size() < Integer.parseInt(line.split(" ")[0])) {
                String word = in.nextLine();
                words.add(word);
                require(
                        word.matches("[A-Z]{2,4}")
                                && word.chars().distinct().count() == word.length()
                                && word.length() == words.get(0).length(),
                        "words of one length, 2 to 4, with no letter twice");
            }
            String seen = String.join("", words);
            String unseen = line.split(" ")[1].replace("-", "");
            require(unseen.isEmpty() || !seen.contains(unseen), "an unseen letter that is in no word");
            require(
                    (seen + unseen).chars().distinct().count()
                            == 6L * words.get(0).length(),
                    "six letters a cube");
            require(solutions(words) == 1, "exactly one solution");
        }
        require(sets >= 1 && sets <= 20 && !in.hasNextLine(), "1 to 20 data sets, and nothing after the 0");
        System.exit(42);
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            System.err.println("expected " + rule);
            System.exit(43);
        }
    }

    /** How many ways there are to put the words' letters on the cubes: 0, 1, or 2 for more. */
    static int solutions(List<String> words) {
        int[] order = String.join("", words).chars().distinct().toArray();
        int[] meets = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            for (String word : words) {
                meets[i] |= word.indexOf(order[i]) < 0
                        ? 0
                        : word.chars().map(c -> 1 << c - 'A').sum();
            }
        }
        return count(order, meets, 0, new int[words.get(0).length()]);
    }

    private static int count(int[] order, int[] meets, int index, int[] cubes) {
        int found = index == order.length ? 1 : 0;
        // The first word's letters come first, and go on the cubes in turn.
        for (int cube = 0; cube < cubes.length && cube <= index && index < order.length && found < 2; cube++) {
            if (Integer.bitCount(cubes[cube]) < 6 && (cubes[cube] & meets[index]) == 0) {
                cubes[cube] ^= 1 << order[index] - 'A';
                found += count(order, meets, index + 1, cubes);
                cubes[cube] ^= 1 << order[index] - 'A';
            }
        }
        return Math.min(2, found);
    }
}
