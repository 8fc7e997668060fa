package prejudge.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/** Runs the JUnit tests of a project, as its build does. */
public record TestProject(Properties properties, PrintStream out) {
    /** What each test throws, or null, by its name. */
    public Map<String, Throwable> run() {
        Map<String, Throwable> results = new LinkedHashMap<>();
        try (Stream<DynamicNode> nodes = nodes()) {
            nodes.forEach(node -> run(node, results));
        }
        return results;
    }

    Stream<DynamicNode> nodes() {
        return new ProjectTests(properties, out).nodes();
    }

    static void run(DynamicNode node, Map<String, Throwable> results) {
        if (node instanceof DynamicContainer container) {
            container.getChildren().forEach(child -> {
                assertThat(child.getDisplayName()).startsWith(container.getDisplayName() + " ");
                run(child, results);
            });
        } else {
            results.put(node.getDisplayName(), catchThrowable(((DynamicTest) node).getExecutable()::execute));
        }
    }
}
