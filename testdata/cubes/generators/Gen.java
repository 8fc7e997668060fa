import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puzzles made from known cubes: words are added until they allow no other cubes. */
public class Gen {
    public static void generate(Random random, PrintStream out) {
        int sets = 1 + random.nextInt(3);
        for (int set = 0; set < sets; set++) {
            print(random, 2 + random.nextInt(3), random.nextBoolean(), 6, out);
        }
        out.println(0);
    }

    /** Twenty puzzles of four cubes, with no unnecessary word. The answers are known by construction. */
    public static void large(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 20; set++) {
            answer.println(print(random, 4, random.nextBoolean(), 6, out));
        }
        out.println(0);
    }

    public static void mostWords(Random random, PrintStream out, PrintStream answer) {
        for (int set = 0; set < 20; set++) {
            answer.println(print(random, 2 + set % 3, set % 2 == 0, 30, out));
        }
        out.println(0);
    }

    /** Prints a data set of at least this many words, and returns its answer. */
    private static String print(Random random, int cubes, boolean hidesOne, int leastWords, PrintStream out) {
        // Letter i is on cube i / 6. The first letter is the unseen one, if there is one.
        StringBuilder alphabet = new StringBuilder("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        StringBuilder letters = new StringBuilder();
        while (letters.length() < 6 * cubes) {
            int pick = random.nextInt(alphabet.length());
            letters.append(alphabet.charAt(pick));
            alphabet.deleteCharAt(pick);
        }
        Random dice = new Random(random.nextInt(1 << 20));
        int seen = letters.length() - (hidesOne ? 1 : 0);
        List<String> words = new ArrayList<>();
        while (words.size() < leastWords || !isValid(words, seen)) {
            if (words.size() == 30) {
                words.clear();
            }
            StringBuilder word = new StringBuilder();
            for (int cube = 0; cube < cubes; cube++) {
                int face = cube == 0 && hidesOne ? 1 + dice.nextInt(5) : dice.nextInt(6);
                word.insert(dice.nextInt(cube + 1), letters.charAt(6 * cube + face));
            }
            words.add(word.toString());
        }
        for (int i = words.size() - 1; i >= 0 && words.size() > leastWords; i--) {
            String spared = words.remove(i);
            if (!isValid(words, seen)) {
                words.add(i, spared);
            }
        }
        out.println(words.size() + " " + (hidesOne ? letters.charAt(0) : '-'));
        words.forEach(out::println);
        return IntStream.range(0, cubes)
                .mapToObj(cube -> letters.substring(6 * cube, 6 * cube + 6)
                        .chars()
                        .sorted()
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private static boolean isValid(List<String> words, int seen) {
        return String.join("", words).chars().distinct().count() == seen && Validator.solutions(words) == 1;
    }
}
