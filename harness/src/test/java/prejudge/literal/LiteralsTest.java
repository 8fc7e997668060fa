package prejudge.literal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
    private static final Signature ALL = Signature.parse(
            "int f(int a, long b, double c, char d, String e, int[] f, long[] g, double[] h, String[] i)");

    @Property(seed = "1", tries = 300)
    void everyTypeRoundTrips(
            @ForAll int a,
            @ForAll long b,
            @ForAll long bits,
            @ForAll char d,
            @ForAll String e,
            @ForAll int[] f,
            @ForAll long[] g,
            @ForAll("awkward") String text) {
        double[] h = Arrays.stream(g).mapToDouble(Double::longBitsToDouble).toArray();
        List<Object> values = List.of(a, b, Double.longBitsToDouble(bits), d, e, f, g, h, new String[] {text, e, ""});
        byte[] file = Notation.BRACES.printLines(values).getBytes(UTF_8);
        assertThat(Arrays.deepToString(
                        ALL.parseArguments(new String(file, UTF_8)).toArray()))
                .isEqualTo(Arrays.deepToString(values.toArray()));
    }

    @Property(seed = "2", tries = 1000)
    void anyBytesGiveAValueOrAPlacedError(
            @ForAll byte[] bytes, @ForAll("awkward") String awkward, @ForAll("types") ValueType type) {
        for (String text : List.of(new String(bytes, UTF_8), awkward)) {
            try {
                Object value = new LiteralParser(text).value(type);
                assertThat(Literals.difference(value, new LiteralParser(Literals.print(value)).value(type), 0))
                        .isEmpty();
            } catch (LiteralException e) {
                assertThat(e.placeIn(text)).matches("[1-9]\\d*:[1-9]\\d*");
                assertThat(e.getMessage()).isNotBlank();
            }
        }
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings()
                .withChars("{},\"'\\u019.-eEL \n\r\t\u00a0\ud800")
                .ofMaxLength(12);
    }

    @Test
    void readsWhatStatementsPrint() {
        assertThat(ALL.parseArguments(
                                "-1\n12345678901\n7.6E7\n'x'\n\"a\\\\b\\\"c\\'\"\n{1, 2 }\n{ }\n{3,\n .5}\n{\"a\"\n,\"b\"}")
                        .toArray())
                .isEqualTo(new Object[] {
                    -1,
                    12345678901L,
                    7.6e7,
                    'x',
                    "a\\b\"c'",
                    new int[] {1, 2},
                    new long[0],
                    new double[] {3, .5},
                    new String[] {"a", "b"}
                });
    }

    @Test
    void aResultMayFollowTheWordReturns() {
        assertThat(ALL.parseResult("Returns: 5")).isEqualTo(5);
    }

    @Test
    void aNonBreakingSpaceIsReadAsAPlainOne() {
        assertThat(new LiteralParser("\u00a0\"a\u00a0b\"").value(ValueType.parse("String")))
                .isEqualTo("a b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "long long f(vector <string> a, vector<long long> b, string c)|long f(String[] a, long[] b, String c)",
                "string[] f(double[] a, char b)|String[] f(double[] a, char b)",
                "public int f(int a[]);|int f(int[] a)",
                "int f()|int f()"
            })
    void readsJavaCppAndCSharpSignatures(String written, String java) {
        assertThat(Signature.parse(written)).hasToString(java);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{1, 2|1:6|expected ',' or '}', but the text ends",
                "{1, x}|1:5|expected an int, but found x",
                "{2147483648}|1:2|expected a number within the range of int, but found 2147483648",
                "{1} 2|1:5|more than one int[]; remove the rest"
            })
    void namesThePlaceOfAFault(String text, String place, String message) {
        assertThatThrownBy(() -> Signature.parse("int[] f()").parseResult(text))
                .hasMessage(message)
                .matches(e -> ((LiteralException) e).placeIn(text).equals(place));
    }

    @ParameterizedTest
    @CsvSource({"1e12, 1000000000999", "0, 9e-10", "NaN, NaN"})
    void aDoubleWithinTheTolerancePasses(double expected, double actual) {
        assertThat(Literals.difference(expected, actual, 1e-9)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 2e-9", "1, NaN", "Infinity, 1", "-1.5, 1.5"})
    void aDoubleOutsideTheToleranceFails(double expected, double actual) {
        assertThat(Literals.difference(expected, actual, 1e-9))
                .contains("expected " + expected + ", received " + actual);
    }

    @Test
    void aLongGetsNoTolerance() {
        assertThat(Literals.difference(new long[] {1L << 60}, new long[] {(1L << 60) + 1}, 1e-9))
                .contains("element 0: expected 1152921504606846976, received 1152921504606846977");
    }

    @Test
    void aCharNeedsNoQuotes() {
        Signature method = Signature.parse("char f(char a, char b, int c)");
        assertThat(method.parseArguments("S, 7\n1\n")).containsExactly('S', '7', 1);
        assertThat(method.parseResult("Returns: x")).isEqualTo('x');
        assertThatThrownBy(() -> method.parseResult("xy")).hasMessageContaining("a char in single quotes");
    }

    @Provide
    Arbitrary<ValueType> types() {
        return Arbitraries.of(
                        "int",
                        "long",
                        "double",
                        "char",
                        "boolean",
                        "String",
                        "int[]",
                        "double[]",
                        "String[]",
                        "char[][]",
                        "List<List<Long>>",
                        "TreeNode")
                .map(ValueType::parse);
    }
}
