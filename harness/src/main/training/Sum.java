import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The launcher judges this once, to learn which classes a run loads. It uses a spread of language features. */
public class Sum {
    public static void main(String[] args) {
        List<Long> numbers = new ArrayList<>();
        try (Scanner in = new Scanner(System.in)) {
            while (in.hasNext()) {
                numbers.add(in.nextLong());
            }
        }
        long[] total = {0};
        numbers.forEach(number -> total[0] += number);
        System.out.println("" + total[0]);
    }
}
