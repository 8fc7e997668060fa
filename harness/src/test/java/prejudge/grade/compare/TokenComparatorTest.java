package prejudge.grade.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.problem.Arena;
import prejudge.problem.Comparison;
import prejudge.problem.Spacing;

class TokenComparatorTest {
    private static final Comparison ICPC = new Comparison(false, false, -1, -1, false, 0, Spacing.TOKENS);
    private static final String NUMBER = "[+-]?(\\d*\\.\\d+|\\d+\\.|\\d+)([Ee][+-]?\\d+)?";

    private Path folder;

    @BeforeEach
    @BeforeProperty
    void open() throws IOException {
        folder = Files.createTempDirectory("tokens");
    }

    @AfterEach
    @AfterProperty
    void close() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }

    private OutputResult compare(String answer, String output, Comparison rules) throws IOException {
        FileUtils.cleanDirectory(folder.toFile());
        return TokenComparator.compare(
                Files.writeString(folder.resolve("a"), answer, ISO_8859_1),
                Files.writeString(folder.resolve("o"), output, ISO_8859_1),
                rules);
    }

    private static Comparison flags(String flags) {
        return flags == null ? ICPC : ICPC.withFlags(List.of(flags.split(" ")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Yes|yES||true",
                "Yes|yes|case_sensitive|false",
                "1 2|1   2||true",
                "1 2|1  2|space_change_sensitive|false",
                "1.0|1||false",
                "1.0|1|float_tolerance 0|true",
                "1 2|1||false",
                "1|1 2||false",
                "12|1 2||false",
                "100|100.5|float_relative_tolerance 0.01|true",
                "100|100.5|float_absolute_tolerance 0.01|false",
                "0|0.001|float_relative_tolerance 0.01|false",
                "0|0.001|float_tolerance 0.01|true",
                "0|1|float_absolute_tolerance 0.1|false",
                "abc|ABC|float_tolerance 0.1|true",
                "1500|+1.5E3|float_tolerance 0|true",
                "-1.5|1.5|float_tolerance 1e-6|false",
                "1|nan|float_tolerance 0.5|false",
                "1|inf|float_tolerance 0.5|false",
                "1|1d|float_tolerance 0.5|false",
                "8|0x1p3|float_tolerance 0.5|false",
                "1.5|1,5|float_tolerance 0.5|false",
                "1|1e999|float_tolerance 0.5|false",
                "nan|NaN|float_tolerance 0.5|true"
            })
    void followsTheDefaultValidatorsFlags(String answer, String output, String flags, boolean accepted)
            throws IOException {
        assertThat(compare(answer, output, flags(flags)).accepted()).isEqualTo(accepted);
    }

    @Test
    void outsideAPackageLongsAreNeverComparedAsDoubles() throws IOException {
        Comparison tolerant = Arena.ICPC.comparison().withFlags(List.of("float_tolerance", "1e-9"));
        assertThat(compare("9007199254740993", "9007199254740992", tolerant).accepted())
                .isFalse();
    }

    @Test
    void pointsAtTheFirstDifferenceWithItsContext() throws IOException {
        OutputResult outcome = compare("a\nb\nc\nd 15 e\nf\n", "a b\nc\nd 16 e\nf\n", ICPC);
        assertThat(outcome.message()).isEqualTo("line 3, token 2 (line 4 of the answer): expected 15, received 16");
        assertThat(outcome.expected())
                .containsExactly(
                        new OutputResult.Line(2, "b", false),
                        new OutputResult.Line(3, "c", false),
                        new OutputResult.Line(4, "d 15 e", true),
                        new OutputResult.Line(5, "f", false));
    }

    @Test
    void saysWhenOnlyWhitespaceDiffers() throws IOException {
        assertThat(compare("1 2\n", "1 2 \n", flags("space_change_sensitive")).message())
                .startsWith("only whitespace differs, which matters in this problem; line 1");
    }

    @Test
    void saysWhenOnlyLetterCaseDiffers() throws IOException {
        assertThat(compare("Yes", "YES", Arena.ICPC.comparison()).message())
                .isEqualTo(
                        "only letter case differs; line 1, token 1: expected Yes, received YES; if the statement allows any case, add --ignore-case");
    }

    @Test
    void suggestsAToleranceOnlyForCloseFractions() throws IOException {
        assertThat(compare("0.500000000", "0.5", ICPC).message()).contains("--float-tolerance");
        assertThat(compare("0.5", "0.6", ICPC).message()).doesNotContain("--float-tolerance");
        assertThat(compare("1000001", "1000000", ICPC).message()).doesNotContain("--float-tolerance");
    }

    @Test
    void findsADifferenceAtAnyPlaceNearTheEdgeOfItsBuffer() throws IOException {
        for (String unit : List.of("7", "7 ")) {
            String text = unit.repeat(70_000);
            assertThat(compare(text, " " + text, ICPC).accepted()).isTrue();
            for (int at : new int[] {4094, 4096, 61_440, 65_534, 65_536, 65_538}) {
                assertThat(compare(text, text.substring(0, at) + "8" + text.substring(at + 1), ICPC)
                                .message())
                        .hasSizeBetween(1, 300);
            }
        }
    }

    @Property(seed = "3", tries = 1000)
    void agreesWithAPlainReadingOfTheSpecification(
            @ForAll("tokens") String answer,
            @ForAll("tokens") String noise,
            @ForAll boolean exactCase,
            @ForAll boolean tolerant,
            @ForAll boolean similar)
            throws IOException {
        String output = similar ? answer.replace("1 ", "1.01\t\n").replace('a', 'A') : noise;
        List<String> expected = Stream.of(answer.split("\\s+"))
                .filter(token -> !token.isEmpty())
                .toList();
        List<String> received = Stream.of(output.split("\\s+"))
                .filter(token -> !token.isEmpty())
                .toList();
        boolean same = expected.size() == received.size();
        for (int i = 0; same && i < expected.size(); i++) {
            String want = expected.get(i);
            String got = received.get(i);
            if (tolerant && want.matches(NUMBER) && Double.isFinite(Double.parseDouble(want))) {
                same = got.matches(NUMBER) && Math.abs(Double.parseDouble(got) - Double.parseDouble(want)) <= 0.05;
            } else {
                same = exactCase ? want.equals(got) : want.equalsIgnoreCase(got);
            }
        }
        assertThat(compare(
                                answer,
                                output,
                                new Comparison(exactCase, false, tolerant ? 0.05 : -1, -1, false, 0, Spacing.TOKENS))
                        .accepted())
                .isEqualTo(same);
    }

    /** The pair under test follows numbers that are only close, and is far from the end, as in a large output. */
    @Test
    void aNumberAtTheEdgeOfTheToleranceGetsTheSameVerdictInsideALongOutput() throws IOException {
        Random random = new Random(5);
        int accepted = 0;
        for (int round = 0; round < 1500; round++) {
            double tolerance = Math.pow(10, -1 - random.nextInt(9));
            boolean isRelative = random.nextBoolean();
            BigDecimal exact = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22));
            double share = List.of(0.5, 1 - 1e-7, 1 - 1e-15, 1.0, 1 + 1e-15, 1 + 1e-7, 3.0)
                    .get(random.nextInt(7));
            BigDecimal error = BigDecimal.valueOf(share * tolerance * (random.nextBoolean() ? 1 : -1));
            String want = exact.toPlainString();
            String got = exact.add(isRelative ? error.multiply(exact) : error)
                            .setScale(random.nextInt(30), RoundingMode.HALF_UP)
                            .toPlainString()
                    + List.of("", "", "", "", "", "", "x", ".1.", "e9").get(random.nextInt(9));
            boolean close = got.matches(NUMBER)
                    && Math.abs(Double.parseDouble(got) - Double.parseDouble(want))
                            <= tolerance * (isRelative ? Math.abs(Double.parseDouble(want)) : 1);
            Comparison rules = new Comparison(
                    true,
                    round % 2 == 0,
                    isRelative ? -1 : tolerance,
                    isRelative ? tolerance : -1,
                    false,
                    0,
                    Spacing.TOKENS);
            String rest = " end".repeat(20);
            assertThat(compare("1 1 " + want + rest, "1.000000000001 1.000000000001 " + got + rest, rules)
                            .accepted())
                    .as("%s %s %s", want, got, rules)
                    .isEqualTo(close);
            accepted += close ? 1 : 0;
        }
        assertThat(accepted).isBetween(300, 1200);
    }

    @Test
    void whitespaceBetweenCloseNumbersStillCounts() throws IOException {
        String output = "1.001 ".repeat(40);
        Comparison rules = flags("float_tolerance 0.01 space_change_sensitive");
        assertThat(compare("1 ".repeat(80), output + output, rules).accepted()).isTrue();
        assertThat(compare("1 ".repeat(80), output + "1.001\n" + output.substring(6), rules)
                        .accepted())
                .isFalse();
    }

    @Property(seed = "4", tries = 300)
    void anyBytesGetAVerdict(@ForAll byte[] answer, @ForAll byte[] output, @ForAll boolean spaces) throws IOException {
        OutputResult outcome = compare(
                new String(answer, ISO_8859_1),
                new String(output, ISO_8859_1),
                new Comparison(true, spaces, 0.1, 0.1, true, 0, Spacing.TOKENS));
        assertThat(outcome.message().isEmpty()).isEqualTo(outcome.accepted());
    }

    @Provide
    Arbitrary<String> tokens() {
        return Arbitraries.strings().withChars("011.-ea  \n").ofMaxLength(8);
    }
}
