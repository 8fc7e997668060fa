package prejudge.scaffold;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;
import prejudge.problem.Style;
import prejudge.problem.load.CompanionKeys;
import prejudge.statement.Names;
import prejudge.statement.NewProblem;
import prejudge.statement.rules.Translation;

/** One problem as the Competitive Companion extension sends it. */
record Companion(NewProblem newProblem, List<String> warnings) {
    private static final int MAX_TESTS = 10_000;

    /** {@code otherwise} is the arena for a site that is not known. */
    static Companion parse(byte[] body, Arena otherwise) throws IOException {
        JsonNode json;
        try {
            json = new ObjectMapper().readTree(body);
        } catch (JsonProcessingException | CharConversionException e) {
            throw new UserInputException("the body is not JSON");
        }
        if (!json.path("name").isTextual()
                || !json.path("tests").isArray()
                || json.path("tests").size() > MAX_TESTS) {
            throw new UserInputException("the body needs a 'name' and a list of at most " + MAX_TESTS + " 'tests'");
        }
        List<NewProblem.Example> examples = new ArrayList<>();
        for (JsonNode test : json.path("tests")) {
            if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
                throw new UserInputException("test " + (examples.size() + 1) + " needs an 'input' and an 'output'");
            }
            examples.add(new NewProblem.Example(
                    Integer.toString(examples.size() + 1),
                    test.path("input").asText(),
                    test.path("output").asText()));
        }
        String title = json.path("name").asText();
        List<String> warnings = new ArrayList<>();
        Arena arena = arenaOf(json, otherwise, warnings);
        double seconds = json.path("timeLimit").asDouble() / 1000;
        long memory = json.path("memoryLimit").asLong();
        double usedSeconds = seconds >= 0.001 ? Math.min(600, seconds) : arena.defaultSeconds();
        long usedMemory =
                memory > 0 ? Math.min(1 << 16, Math.max(arena.leastMemoryMb(), memory)) : NewProblem.DEFAULT_MEMORY_MB;
        BigDecimal time = BigDecimal.valueOf(usedSeconds).stripTrailingZeros();
        Map<String, BigDecimal> limits = Map.of("time_limit", time, "memory", BigDecimal.valueOf(usedMemory));
        if (usedSeconds != seconds || usedMemory != memory) {
            warnings.add("a limit is missing or cannot be used, so the limits are " + time.toPlainString() + " s and "
                    + usedMemory + " MB; check them in problem.yaml");
        }
        Map<String, String> settings = CompanionKeys.of(json, warnings);
        NewProblem problem = new NewProblem(
                title, Names.className(title), arena, Style.STDIN, limits, settings, examples, Translation.NONE);
        return new Companion(problem, warnings);
    }

    private static Arena arenaOf(JsonNode json, Arena otherwise, List<String> warnings) {
        if (json.path("group").asText().startsWith("DOMjudge")) {
            return Arena.DOMJUDGE;
        }
        Optional<Arena> known = Arena.ofUrl(json.path("url").asText());
        if (known.isEmpty()) {
            warnings.add("the site is not known, so the arena " + otherwise
                    + " is assumed; to use another, change 'arena' in problem.yaml");
        }
        return known.orElse(otherwise);
    }
}
