package prejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prejudge.run.process.PathLookup;

/** The page, as Chromium lays it out. */
@Tag("slow")
class ReportTest extends CliTestBase {
    private static final String PROBE = """
            <iframe src="report.html" style="width:%dpx;border:0" onload="const page = contentDocument, style = getComputedStyle(page.body);
              const track = page.querySelector('.bar').parentNode.getBoundingClientRect();
              document.body.textContent = ['overflow=' + (page.documentElement.scrollWidth > page.documentElement.clientWidth),
                'background=' + style.backgroundColor, 'ink=' + style.color, 'scripts=' + page.scripts.length,
                'bars=' + page.querySelectorAll('.bar').length, 'wide=' + (track.width > 200),
                'differs=' + page.querySelector('.differs').innerText].join(' ')"></iframe>""";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "360|0|background=rgb(17, 21, 26) ink=rgb(230, 237, 243)",
                "1000|1|background=rgb(255, 255, 255) ink=rgb(28, 33, 40)"
            })
    void fitsTheScreenInEachSchemeAndShowsMarkupAsText(int width, int scheme, String colours) throws Exception {
        String browser = Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> PathLookup.find(name).stream())
                .findFirst()
                .orElse(null);
        Assumptions.assumeTrue(browser != null || System.getenv("CI") != null, "needs Chromium on the PATH");
        example("<script>" + "long".repeat(30), "1 2", "3");
        example("2", "x".repeat(500), "<script>alert(1)</script>");
        program("Main", "System.out.println(\"<script>alert(1)</script>\");");
        run("--report", "report.html").is(1, "WA", "");
        List<String> command = new ArrayList<>(List.of(
                browser,
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("profile"),
                "--blink-settings=preferredColorScheme=" + scheme,
                "--dump-dom",
                write("probe.html", PROBE.formatted(width)).toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process process = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("dom").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        boolean ended = process.waitFor(2, TimeUnit.MINUTES);
        process.destroy();
        assertThat(ended).isTrue();
        assertThat(Jsoup.parse(folder.resolve("dom")).text())
                .isEqualTo("overflow=false " + colours
                        + " scripts=0 bars=2 wide=true differs=13 1<script>alert(1)</script>");
    }
}
