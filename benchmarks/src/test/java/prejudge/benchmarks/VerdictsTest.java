package prejudge.benchmarks;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import prejudge.problem.Refusal;
import prejudge.problem.SafeFiles;
import prejudge.problem.Workspace;
import prejudge.program.Session;
import prejudge.report.Screen;

/** The main job of {@code mvn verify}. {@code -Dproblem} and {@code -Dsolution} narrow it. */
class VerdictsTest {
    private static Session session;
    private static Verification verification;

    @BeforeAll
    static void open() throws IOException {
        session = new Session();
        verification = new Verification(session, new Screen(System.out, false));
    }

    @TestFactory
    Stream<DynamicNode> judge() throws IOException {
        Path here = Path.of(System.getProperty("prejudge.called.from", ""));
        Workspace workspace = new Workspace(new Workspace(here).root().isPresent() ? here : Checkout.ROOT);
        List<String> arguments = Stream.of("problem", "solution")
                .map(name -> System.getProperty(name, ""))
                .filter(value -> !value.isEmpty())
                .map(value -> Files.exists(here.resolve(value))
                        ? here.resolve(value).toAbsolutePath().toString()
                        : value)
                .toList();
        try {
            Workspace.Named named = workspace.sort(arguments);
            return workspace.problems(named).stream()
                    .map(origin -> dynamicContainer(
                            SafeFiles.name(origin), verification.of(workspace, origin, named.solution())));
        } catch (Refusal e) {
            return Stream.of(dynamicTest("-Dproblem and -Dsolution", () -> Verification.fail(e.getMessage())));
        }
    }

    @AfterAll
    static void close() {
        verification.summarise();
        session.close();
    }
}
