package prejudge.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.opentest4j.AssertionFailedError;
import prejudge.app.Concluded;
import prejudge.app.Results;
import prejudge.app.VerifyBuild;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.report.BuildText;
import prejudge.report.Terminal;
import prejudge.run.lang.java.Jdk;
import prejudge.verify.Verification;

/** One run of a project's tests. It prints the verdicts after the last problem. */
final class ProjectTests {
    /** The same as the launcher gives, because the compiler needs it for a deeply nested expression. */
    private static final long STACK_BYTES = 16 << 20;

    /** With more problems than this, one that passes gets only its line of advice. */
    private static final int MAX_WITH_VERDICTS = 5;

    private final Properties properties;
    private final Path project;
    private final Path here;
    private final Terminal terminal;
    private final BuildText text;
    private final Results<Verification> results = new Results<>(new ArrayList<>(), new LinkedHashMap<>());

    /** The build of the checkout shows the text in this file as its last lines. */
    private final Optional<Path> failureFile;

    /** The properties whose names start with {@code prejudge} are for the build of the checkout. */
    ProjectTests(Properties properties, PrintStream out) {
        this.properties = properties;
        project = path("prejudge.root").orElse(Path.of("").toAbsolutePath());
        here = path("prejudge.called.from").orElse(project);
        failureFile = path("prejudge.failure.file");
        terminal = new Terminal(out, false);
        text = new BuildText(terminal, here, project);
    }

    private Optional<Path> path(String property) {
        return Optional.ofNullable(properties.getProperty(property))
                .map(name -> Path.of(name).toAbsolutePath().normalize());
    }

    Stream<DynamicNode> nodes() {
        failureFile.ifPresent(file -> keep("JE  the judge did not finish; see the test reports", file));
        return problems().onClose(this::summarise);
    }

    /** Bad input fails a test, like any other failure. */
    private Stream<DynamicNode> problems() {
        try {
            Jdk.require();
            VerifyBuild build = new VerifyBuild(
                    VerifyBuild.select(
                            here, project, properties.getProperty("problem"), properties.getProperty("solution")),
                    buildFolder().resolve("found"));
            List<Path> locations = build.locations();
            if (locations.isEmpty()) {
                String empty =
                        "nothing was judged, because testdata/ is empty; add a problem with judge new or judge listen";
                terminal.warn(empty);
                return Stream.of(ProblemTests.skipped("no problems yet", empty));
            }
            // JUnit reads the tests of a container only when it runs it, so an editor can run one problem again.
            return locations.stream()
                    .map(location -> dynamicContainer(
                            SafeFiles.name(location),
                            Stream.of(location).flatMap(one -> judge(build, one, locations.size()))));
        } catch (IOException | RuntimeException e) {
            return Stream.of(refuse("the input", e));
        }
    }

    private Path buildFolder() {
        String usual = Files.exists(project.resolve("pom.xml")) ? "target" : "build";
        return failureFile.map(SafeFiles::parent).orElse(project.resolve(usual));
    }

    /** One problem at a time, even if JUnit runs tests in parallel, because the times must be true. */
    private synchronized Stream<DynamicNode> judge(VerifyBuild build, Path location, int problems) {
        // Among several problems, the details are shown only for one that fails.
        ByteArrayOutputStream details = new ByteArrayOutputStream();
        BuildText progress = problems == 1
                ? text
                : new BuildText(new Terminal(new PrintStream(details, true, UTF_8), false), here, project);
        FutureTask<Concluded<Verification>> task = new FutureTask<>(() -> build.verify(location, progress));
        new Thread(null, task, "judge", STACK_BYTES).start();
        try {
            Concluded<Verification> concluded = task.get();
            results.items().add(concluded);
            boolean passed = concluded.conclusion().passed();
            if (!passed) {
                details.toString(UTF_8).lines().forEach(terminal::say);
            }
            if (!passed || problems <= MAX_WITH_VERDICTS) {
                text.concluded(concluded);
            }
            return ProblemTests.of(concluded, text.adviceLine(concluded.result()));
        } catch (ExecutionException e) {
            return Stream.of(refuse(SafeFiles.name(location), requireNonNull(e.getCause())));
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("the test was interrupted");
        }
    }

    private DynamicNode refuse(String name, Throwable error) {
        String message = UserInputException.messageOf(error);
        results.refused().put(name, message);
        return ProblemTests.failing(name + " loads", new AssertionFailedError(message));
    }

    private synchronized void summarise() {
        String failures = text.summarise(results);
        if (failureFile.isPresent()) {
            keep(failures, failureFile.get());
        } else if (!failures.isEmpty()) {
            terminal.say(failures);
        }
    }

    private static void keep(String failures, Path file) {
        try {
            SafeFiles.replace(file, failures.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
