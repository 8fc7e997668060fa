package prejudge.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import prejudge.io.Clipped;
import prejudge.io.SafeFiles;
import prejudge.run.process.Session;

/**
 * Counts the advice of {@code verify} for real programs, with no file edited. Each folder in {@code -Dprograms=FOLDER} has a
 * {@code statement.*}, a {@code solution.*}, and perhaps a {@code reference.*}.
 */
final class RealAdvice {
    private RealAdvice() {}

    static void report(Session session) throws IOException, InterruptedException {
        String programs = System.getProperty("programs");
        if (programs == null) {
            System.out.println("left out; give -Dprograms=FOLDER");
            return;
        }
        Map<String, Integer> counts = new TreeMap<>();
        for (Path source : SafeFiles.list(Path.of(programs))) {
            Path folder = session.newFolder();
            FileUtils.copyDirectory(source.toFile(), folder.toFile());
            double seconds = Commands.seconds(folder, """
                    "$JUDGE" new statement.* --into problems >/dev/null 2>&1
                    set -- reference.*
                    [ -f "$1" ] && set -- --reference "$1" || set --
                    "$JUDGE" verify solution.* problems/*/ --seed 1 --json "$@" >result 2>/dev/null
                    true
                    """);
            JsonNode result =
                    new ObjectMapper().readTree(folder.resolve("result").toFile());
            JsonNode failure = result.hasNonNull("failure") ? result.path("failure") : result.path("unconfirmed");
            String kind = String.join(
                            " ",
                            result.path("advice").asText("refused"),
                            failure.path("verdict").asText(),
                            failure.path("check").asText())
                    .strip();
            counts.merge(kind, 1, Integer::sum);
            String reason = failure.path("message")
                    .asText(result.path("warnings")
                            .path(0)
                            .asText(result.path("message").asText()));
            System.out.printf(
                    "%-10s %4.1f s  %s  %s%n",
                    SafeFiles.name(source),
                    seconds,
                    kind,
                    Clipped.of(reason.replace('\n', ' '), 160).text());
        }
        counts.forEach((kind, count) -> System.out.printf("%4d %s%n", count, kind));
    }
}
