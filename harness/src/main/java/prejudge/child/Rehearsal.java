package prejudge.child;

import java.util.ArrayList;
import java.math.BigInteger;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.util.stream.Collectors;
import java.util.Comparator;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.stream.IntStream;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.io.StreamTokenizer;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Uses what contest programs use, so that a class-data archive made from this run holds those JDK classes. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("1 2 3.5 word\nline\n".getBytes(UTF_8)));
        List<Number> numbers = new ArrayList<>(List.of(scanner.nextInt(), scanner.nextLong(), scanner.nextDouble()));
        numbers.sort(Comparator.comparingDouble(Number::doubleValue).reversed());
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)));
        out.printf("%s %d %.3f%n", scanner.next(), new BigInteger("12").pow(30), new Random(1).nextDouble());
        out.println(scanner.hasNextLine() ? new StringTokenizer(scanner.nextLine()).countTokens() : 0);
        out.println(numbers.stream().map(String::valueOf).collect(Collectors.joining(" ")).split("\\s+").length);
        out.println(IntStream.range(0, 3).boxed().sorted().mapToInt(Integer::intValue).sum());
        out.println(new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in, UTF_8))).nextToken());
        out.println(List.of(new TreeMap<>(Map.of(1, 2)), new TreeSet<>(Set.of(1)), new PriorityQueue<>(Set.of(1)), new LinkedList<>(numbers)));
        out.flush();
    }
}
