// Wrong: keeps apart only the letters that stand side by side in a word.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;

public class OnlyNeighboursClash {
    private final boolean[][] meet = new boolean[128][128];
    private final List<Character> letters = new ArrayList<>();
    private StringBuilder[] cubes;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt(); count != 0; count = in.nextInt()) {
            System.out.println(new OnlyNeighboursClash().solve(count, in));
        }
    }

    private String solve(int count, Scanner in) {
        Set<Character> seen = new TreeSet<>();
        seen.add(in.next().charAt(0));
        seen.remove('-');
        for (int i = 0; i < count; i++) {
            char[] word = in.next().toCharArray();
            cubes = new StringBuilder[word.length];
            for (char one : word) {
                seen.add(one);
                for (char other : word) {
                    meet[one][other] |= Math.abs(new String(word).indexOf(one) - new String(word).indexOf(other)) == 1;
                }
            }
        }
        letters.addAll(seen);
        Arrays.setAll(cubes, cube -> new StringBuilder());
        place(0);
        return String.join(" ", cubes);
    }

    private boolean place(int index) {
        if (index == letters.size()) {
            return true;
        }
        char letter = letters.get(index);
        for (StringBuilder cube : cubes) {
            boolean fits = cube.length() < 6;
            for (int face = 0; fits && face < cube.length(); face++) {
                fits = !meet[letter][cube.charAt(face)];
            }
            if (fits) {
                cube.append(letter);
                if (place(index + 1)) {
                    return true;
                }
                cube.setLength(cube.length() - 1);
            }
            if (cube.length() == 0) {
                break;
            }
        }
        return false;
    }
}
