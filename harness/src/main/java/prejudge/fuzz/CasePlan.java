package prejudge.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import prejudge.cases.GeneratedCases;
import prejudge.cases.GeneratedInput;
import prejudge.child.RecordingRandom;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.ConfigValue;
import prejudge.problem.load.Yaml;
import prejudge.process.Session;

/** Writes the cases that {@code generators/cases.yaml} lists, each from its generator and seed. */
public final class CasePlan {
    static final double REFERENCE_SECONDS = 120;

    private static final String PLAN = "generators/cases.yaml";

    private CasePlan() {}

    /** One generated case, and whether its files had to be written. */
    public record Case(String name, boolean changed) {}

    public static boolean isPlanned(Path folder) {
        return Files.exists(folder.resolve(PLAN));
    }

    private static Path plan(Problem problem) {
        return problem.folder().resolve(PLAN);
    }

    public static List<Case> run(Session session, Problem problem) throws IOException {
        Yaml plan = Yaml.read(plan(problem));
        if (plan.keys().isEmpty()) {
            throw new UserInputException(
                    problem.origin(),
                    "has no cases to generate; add constraints to its problem.yaml, or list the cases in generators/cases.yaml, like 'secret/large: Gen.java 1'");
        }
        Map<String, Generator> generators = new HashMap<>();
        List<Case> cases = new ArrayList<>();
        try (GeneratedCases generated = new GeneratedCases(session, problem, null)) {
            for (String name : plan.keys()) {
                ConfigValue place = plan.key(name);
                String[] words = plan.value(name)
                        .map(ConfigValue::text)
                        .orElse("")
                        .strip()
                        .split("\\s+");
                String seed = words[words.length - 1];
                if (words.length < 2
                        || words.length > 3
                        || !seed.matches("-?\\d{1,18}")
                        || !name.matches("(\\w[\\w.-]*/)*\\w[\\w.-]*")) {
                    throw place.error(
                            "expected a case name, a file, optionally a method, and a seed, like 'secret/large: Gen.java large 1'");
                }
                String method = words.length == 3 ? words[1] : Generator.DEFAULT_METHOD;
                Generator generator = generators.get(words[0] + " " + method);
                if (generator == null) {
                    Path file = plan(problem).resolveSibling(words[0]);
                    generator = ProgramGenerator.open(session, problem, file, List.of(method))
                            .requireFilled(file);
                    generators.put(words[0] + " " + method, generator);
                }
                GeneratedInput input = generator.fromSeed(Long.parseLong(seed), RecordingRandom.Bias.UNIFORM);
                cases.add(
                        new Case(name, write(generated, input, problem.folder().resolve("data"), place)));
            }
        } finally {
            IOUtils.close(generators.values().toArray(Generator[]::new));
        }
        return cases;
    }

    private static boolean write(GeneratedCases generated, GeneratedInput input, Path data, ConfigValue name)
            throws IOException {
        Optional<String> validationError = generated.validationError(input);
        if (validationError.isPresent()) {
            throw name.error("the generated input is invalid; fix the generator. " + validationError.get());
        }
        TestCase test;
        try {
            test = generated.writeFiles(generated.answered(input, REFERENCE_SECONDS));
        } catch (UserInputException e) {
            throw name.error(e.getMessage());
        }
        if (test.answer() == null) {
            throw name.error("there is no reference to give the answer; put a reference in submissions/accepted/");
        }
        return replace(test.input(), data.resolve(name.text() + ".in"))
                | replace(test.answer(), data.resolve(name.text() + ".ans"));
    }

    static boolean replace(Path from, Path file) throws IOException {
        boolean differs = !Files.exists(file) || Files.mismatch(from, file) >= 0;
        if (differs) {
            SafeFiles.copy(from, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return differs;
    }
}
