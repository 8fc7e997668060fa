package prejudge.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IsolationTest {
    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            false : try { f(); } catch (Exception e) { } finally { f(); }
            false : try (AutoCloseable a = null; AutoCloseable b = () -> { }) { f(); }
            true  : try { f(); } catch (StackOverflowError e) { }
            true  : try { f(); } catch (Exception | Error e) { }
            true  : try (AutoCloseable a = () -> { }) { f(); } catch (Throwable e) { }
            """)
    void onlyAProgramThatCouldSurviveAnOverflowNeedsItsWholeStack(boolean catches, String body) throws Exception {
        Source source = new Source("A.java", "class A { void f() throws Exception { " + body + " } }");
        try (Session session = new Session()) {
            assertThat(new Isolation(Javac.compile(session, List.of(source), 8)).mayCatchVmErrors())
                    .isEqualTo(catches);
        }
    }
}
