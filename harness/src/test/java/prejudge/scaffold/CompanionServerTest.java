package prejudge.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prejudge.io.SafeFiles;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Settings;

class CompanionServerTest {
    private static final String PROBLEM = """
            {"name": "../A: it's 'x'", "url": "https://codeforces.com/contest/1/problem/A", "timeLimit": 1500, "memoryLimit": 128,
             "tests": [{"input": "1 2\\n", "output": "3\\n"}], "input": {"type": "file", "fileName": "a.in"},
             "languages": {"java": {"mainClass": "Solution"}}, "batch": {"id": "b", "size": 2}}""";
    private static final String JSON = "Host: localhost:1\r\nContent-Type: application/json\r\n";

    @TempDir
    Path folder;

    private CompanionServer listener;

    @BeforeEach
    void listen() throws IOException {
        listener =
                new CompanionServer(0, new ProblemWriter(folder, folder, null, Arena.ICPC), written -> {}, note -> {});
    }

    @AfterEach
    void stop() {
        listener.close();
    }

    private int post(String headers, String body, long length) throws IOException {
        try (Socket socket =
                new Socket(listener.address().getAddress(), listener.address().getPort())) {
            socket.getOutputStream()
                    .write(("POST / HTTP/1.1\r\n" + headers + "Content-Length: " + length + "\r\n\r\n" + body)
                            .getBytes(UTF_8));
            socket.shutdownOutput();
            return Integer.parseInt(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .readLine()
                    .split(" ")[1]);
        }
    }

    private int post(String headers, String body) throws IOException {
        return post(headers, body, body.length());
    }

    @Test
    void writesAProblemThatLoads() throws IOException {
        assertThat(listener.address().getAddress().isLoopbackAddress()).isTrue();
        assertThat(post(JSON + "Origin: moz-extension://abc\r\n", PROBLEM)).isEqualTo(200);
        Problem problem = ProblemLoader.load(folder.resolve("a-its-x"), Settings.NONE, () -> folder);
        assertThat(problem.name()).isEqualTo("../A: it's 'x'");
        assertThat(problem.setup())
                .isEqualTo(new Setup(
                        Arena.CODEFORCES,
                        Arena.CODEFORCES.languageLevel(),
                        null,
                        "AItsX",
                        "Solution",
                        "a.in",
                        null,
                        null,
                        List.of(),
                        false,
                        true,
                        false));
        assertThat(problem.limits())
                .extracting(Limits::seconds, Limits::memoryMb)
                .containsExactly(1.5, 128);
        assertThat(problem.cases().get(0).answer()).hasContent("3");
    }

    @Test
    void keepsWhatIsThereAndNumbersANamesake() throws IOException {
        post(JSON, PROBLEM);
        Files.writeString(folder.resolve("AItsX.java"), "mine");
        post(JSON, PROBLEM);
        post(JSON, PROBLEM.replace("contest/1", "contest/2"));
        assertThat(SafeFiles.list(folder))
                .extracting(SafeFiles::name)
                .containsExactly("AItsX.java", "AItsX2.java", "a-its-x", "a-its-x-2");
        assertThat(folder.resolve("AItsX.java")).hasContent("mine");
    }

    @Test
    void recognisesAProblemWhoseUrlIsInQuotes() throws IOException {
        Path yaml = Files.createDirectory(folder.resolve("a-its-x")).resolve("problem.yaml");
        Files.writeString(yaml, "source_url: 'https://codeforces.com/contest/1/problem/A'\n");
        post(JSON, PROBLEM);
        assertThat(SafeFiles.list(folder)).extracting(SafeFiles::name).containsExactly("a-its-x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://example.com", "null"})
    void refusesAWebPage(String origin) throws IOException {
        assertRefused(post(JSON + "Origin: " + origin + "\r\n", PROBLEM), 403);
    }

    @Test
    void refusesAnotherHostName() throws IOException {
        assertRefused(post(JSON.replace("localhost", "rebound.example.com"), PROBLEM), 403);
    }

    @Test
    void refusesAnotherContentType() throws IOException {
        assertRefused(post(JSON.replace("application/json", "text/plain"), PROBLEM), 415);
    }

    @Test
    void refusesABodyThatIsTooLarge() throws IOException {
        assertRefused(post(JSON, "", 1L << 30), 413);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"name\": ", "[]"})
    void refusesABodyThatIsNotAProblem(String body) throws IOException {
        assertRefused(post(JSON, body), 400);
    }

    private void assertRefused(int status, int expected) {
        assertThat(status).isEqualTo(expected);
        assertThat(folder).isEmptyDirectory();
    }
}
