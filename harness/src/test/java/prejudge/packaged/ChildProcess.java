package prejudge.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import prejudge.Checkout;

/** A command in a process of its own, as a user's shell starts it. */
final class ChildProcess implements AutoCloseable {
    static final String JUDGE = Checkout.ROOT.resolve("judge").toString();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String JAR = Checkout.ROOT.resolve("harness/target/judge.jar").toString();

    static final String SHORT_RUN = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    final Process process;
    private final Path log;

    /** The exit code, and both streams as one text. */
    record Ended(int exit, String text) {
        String succeeded() {
            assertThat(exit).as(text).isZero();
            return text;
        }
    }

    ChildProcess(Path folder, Map<String, String> environment, String... command) throws IOException {
        log = Files.createTempFile("spawned", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The Maven that runs these tests sets it, and another Maven would take it for its own folder.
        builder.environment().remove("MAVEN_PROJECTBASEDIR");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // These builds are short, so the optimising compiler would only take time from the other tests.
        builder.environment().put("MAVEN_OPTS", SHORT_RUN);
        builder.environment().putAll(environment);
        process = builder.start();
        process.getOutputStream().close();
    }

    static Ended run(Path folder, Map<String, String> environment, String... command) throws Exception {
        try (ChildProcess spawned = new ChildProcess(folder, environment, command)) {
            assertThat(spawned.process.waitFor(10, TimeUnit.MINUTES))
                    .as(spawned.text())
                    .isTrue();
            return new Ended(spawned.process.exitValue(), spawned.text());
        }
    }

    static Ended run(Path folder, String... command) throws Exception {
        return run(folder, Map.of(), command);
    }

    String text() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    /** Waits up to a minute for a condition that must become true. */
    void await(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as(text()).isLessThan(3000);
            Thread.sleep(20);
        }
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        Files.delete(log);
    }
}
