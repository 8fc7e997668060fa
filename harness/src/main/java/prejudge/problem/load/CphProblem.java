package prejudge.problem.load;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;

/** The file in which the CPH editor extension keeps a problem: {@code .cph/.A.java_HASH.prob}, beside the solution. */
public final class CphProblem {
    private static final int MAX_BYTES = 64 << 20;

    private CphProblem() {}

    public static boolean isOne(Path location) {
        return SafeFiles.name(location).matches("\\..+_\\w+\\.prob");
    }

    /** The hash depends on the folder's path, so after a move there can be several files. The newest is used. */
    static Optional<Path> of(Path solution) {
        String pattern = "\\." + Pattern.quote(SafeFiles.name(solution)) + "_\\w+\\.prob";
        File[] files = solution.resolveSibling(".cph").toFile().listFiles((folder, name) -> name.matches(pattern));
        return Stream.of(requireNonNullElse(files, new File[0]))
                .max(Comparator.comparing(File::lastModified))
                .map(File::toPath);
    }

    /** Writes it as a problem folder, together with the cases beside the solution that are named after it. */
    static void unpack(Path file, Path folder) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        JsonNode json;
        try {
            json = mapper.readTree(TextFiles.read(file, MAX_BYTES));
        } catch (JsonProcessingException e) {
            throw new UserInputException(file, "is not the JSON that CPH writes; save the problem in CPH again");
        }
        if (!json.path("tests").isArray()) {
            throw new UserInputException(file, "has no list of tests; save the problem in CPH again");
        }
        int number = 0;
        for (JsonNode test : json.path("tests")) {
            Files.writeString(
                    folder.resolve("sample-" + ++number + ".in"),
                    test.path("input").asText());
            if (!test.path("output").asText().isBlank()) {
                Files.writeString(
                        folder.resolve("sample-" + number + ".ans"),
                        test.path("output").asText());
            }
        }
        // JSON is also YAML.
        mapper.writeValue(folder.resolve("problem.yaml").toFile(), settingsOf(json, mapper.createObjectNode()));
        Path solution =
                SafeFiles.parent(file).resolveSibling(SafeFiles.name(file).replaceFirst("^\\.(.+)_\\w+\\.prob$", "$1"));
        for (Path beside : SafeFiles.list(SafeFiles.parent(solution))) {
            if (SafeFiles.name(beside).matches(".*\\.(in|ans)")
                    && SharedFolder.isNamedAfter(solution, SafeFiles.stem(beside))) {
                Files.copy(beside, folder.resolve(SafeFiles.name(beside)));
            }
        }
    }

    private static ObjectNode settingsOf(JsonNode json, ObjectNode settings) {
        settings.put("name", json.path("name").asText("CPH problem"));
        Arena.ofUrl(json.path("url").asText()).ifPresent(arena -> settings.put("arena", arena.toString()));
        ObjectNode limits = settings.putObject("limits");
        if (json.path("timeLimit").asDouble() > 0) {
            limits.put("time_limit", json.path("timeLimit").asDouble() / 1000);
        }
        if (json.path("memoryLimit").asLong() > 0) {
            limits.put("memory", json.path("memoryLimit").asLong());
        }
        return json.path("interactive").asBoolean() ? settings.put("type", "interactive") : settings;
    }
}
