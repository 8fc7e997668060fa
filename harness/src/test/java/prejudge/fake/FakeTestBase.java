package prejudge.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Settings;
import prejudge.run.lang.Languages;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;

/** A problem folder whose programs are fakes, so that a test starts no JVM and does not depend on the clock. */
public abstract class FakeTestBase {
    @TempDir
    protected Path folder;

    protected Session session;

    @BeforeEach
    void openSession() throws IOException {
        session = new Session();
    }

    @AfterEach
    void closeSession() {
        session.close();
    }

    protected Path write(String name, String text) throws IOException {
        SafeFiles.replace(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    protected void example(String name, Object input, Object answer) throws IOException {
        write(name + ".in", input + "\n");
        write(name + ".ans", answer + "\n");
    }

    protected SourceCode program(String name, Function<FakeRun.Call, FakeRun> behaviour) throws IOException {
        return Languages.read(write(name + ".fake", FakeLanguage.register(behaviour)))
                .orElseThrow();
    }

    protected Path generator(Function<Random, String> generator) throws IOException {
        return write("generators/gen.fake", FakeLanguage.registerGenerator(generator));
    }

    protected Problem problem() throws IOException {
        return ProblemLoader.load(folder, Settings.NONE, session::newFolder);
    }
}
