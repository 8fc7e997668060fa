package prejudge.constraints;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import prejudge.constraints.generate.Enumeration;
import prejudge.constraints.generate.Extreme;
import prejudge.constraints.generate.InputGenerator;
import prejudge.constraints.input.Violation;
import prejudge.constraints.plan.Stuck;

/** The rules that are solved with {@code long} arithmetic, against a plain test of each row. */
class RowRulesTest {
    private static Arguments rule(String text, BiPredicate<Long, Long> holds) {
        return Arguments.of(text, holds);
    }

    static Stream<Arguments> rules() {
        return Stream.of(
                rule("x[i] + y[i] <= 1", (x, y) -> x + y <= 1),
                rule("2*y[i] < x[i]", (x, y) -> 2 * y < x),
                rule("x[i] - 3*y[i] == 1", (x, y) -> x - 3 * y == 1),
                rule("x[i] * y[i] >= 5", (x, y) -> x * y >= 5),
                rule("|x[i] - y[i]| <= 1", (x, y) -> Math.abs(x - y) <= 1),
                rule("|x[i] - y[i]| >= 5", (x, y) -> Math.abs(x - y) >= 5),
                rule("(x[i] + y[i]) is odd", (x, y) -> (x + y) % 2 != 0),
                rule("(x[i] - y[i]) % 3 == 1", (x, y) -> Math.floorMod(x - y, 3) == 1),
                rule("gcd(x[i], y[i]) == 2", (x, y) -> x % 2 == 0 && y % 2 == 0 && (x % 4 != 0 || y % 4 != 0)),
                rule("x[i] == 0 or y[i] > x[i] + 2", (x, y) -> x == 0 || y > x + 2));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void exactlyTheValidRowsAreGenerated(String rule, BiPredicate<Long, Long> holds) throws Stuck {
        Set<String> valid = new HashSet<>();
        for (long x = -4; x <= 4; x++) {
            for (long y = -4; y <= 4; y++) {
                if (holds.test(x, y)) {
                    valid.add("1\n" + x + " " + y + "\n");
                }
            }
        }
        Set<String> generated = new HashSet<>();
        Enumeration all = Specs.parse("n~repeat n:~  x y", "n == 1~-4 <= x[i], y[i] <= 4~" + rule)
                .generator()
                .enumeration();
        while (all.hasNext()) {
            Optional.ofNullable(all.next().input()).ifPresent(input -> generated.add(input.text()));
        }
        assertThat(generated).isEqualTo(valid);
    }

    @Test
    void aDifferenceThatIsAMultipleOfALargeNumberNeedsNoSearch() {
        String input = Specs.extremes(
                        "q~repeat q:~  l r",
                        "1 <= q <= 50~1 <= l[i] < r[i] <= 10^18~(r[i] - l[i]) is a multiple of 1000000007")
                .get("max-random-1");
        assertThat(input.lines().skip(1).map(line -> line.split(" ")))
                .hasSize(50)
                .allMatch(row -> (Long.parseLong(row[1]) - Long.parseLong(row[0])) % 1_000_000_007 == 0);
    }

    @Test
    void aProductBeyond64BitsIsStillExact() {
        Constraints constraints =
                Specs.parse("n~repeat n:~  x y", "1 <= n <= 2~1 <= x[i], y[i] <= 10^18~x[i] * y[i] <= 10^18");
        assertThat(constraints.violation("2\n1 1\n4294967296 4294967296\n")).isPresent();
        assertThat(constraints.violation("2\n1 1\n1000000000 1000000000\n")).isEmpty();
    }

    @Test
    void everyIntegerIsPrintedAndReadAsItIs() throws Violation {
        Constraints constraints = Specs.parse("n~a[n]", "1 <= n <= 999");
        long[] numbers = LongStream.concat(
                        LongStream.of(0, Long.MIN_VALUE, Long.MAX_VALUE),
                        LongStream.iterate(1, power -> 10 * power)
                                .limit(19)
                                .flatMap(power -> LongStream.of(power - 1, power, -power, power + 7)))
                .toArray();
        String text = numbers.length + "\n"
                + LongStream.of(numbers).mapToObj(Long::toString).collect(joining(" ")) + "\n";
        assertThat(constraints.parse(text).input().print()).isEqualTo(text);
    }

    @Test
    void anAttemptEndsWhenItsTimeIsOver() throws Stuck {
        AtomicInteger readings = new AtomicInteger();
        InputGenerator generator = Specs.parse("n~repeat n:~  x y", "1 <= n <= 10^6~1 <= x[i] <= y[i] <= 9")
                .generator();
        assertThat(generator
                        .until(() -> readings.incrementAndGet() > 3)
                        .extreme(Extreme.MAX_RANDOM, 0)
                        .failure())
                .isEqualTo(Stuck.Kind.OUT_OF_TIME);
        assertThat(readings).hasValue(4);
    }
}
