package prejudge.run.lang;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeTokensTest {
    private static SourceCode code(String name, String text) {
        return new SourceCode(
                Languages.ofFile(name).orElseThrow(),
                Path.of(name),
                List.of(new Source(name, text.replace('~', '\n'))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "A.java|public class A { A a = new A(); }|class Brute { Brute a = new Brute(); }|true",
                "A.java|class A { int f; }|package p;~import java.util.*;~/* slow */ class A {~  int f; // a field~}|true",
                "A.java|class A { int f; }|class A { long f; }|false",
                "A.java|import a.*; class A { int f; }|import a.*; class A { long f; }|false",
                "A.java|class A { String f = \"// a\"; }|class A { String f = \"// b\"; }|false",
                "A.java|class A { String f = \"a b\"; }|class A { String f = \"a  b\"; }|false",
                "a.cpp|#define N 5~int a[N];|#define N 6~int a[N];|false",
                "a.py|print(7 // 2)|# the reference~print(7//2)  # half|true",
                "a.py|print(7 // 2)|print(7 // 3)|false",
                "a.py|if a:~  b()~c()|if a:~  b()~  c()|false"
            })
    void aCopyDiffersOnlyInWhatDoesNotChangeTheProgram(String name, String one, String other, boolean isCopy) {
        assertThat(code(name, one).isCopyOf(code(name, other))).isEqualTo(isCopy);
    }
}
