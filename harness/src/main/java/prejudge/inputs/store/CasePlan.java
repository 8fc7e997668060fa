package prejudge.inputs.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import prejudge.inputs.Answer;
import prejudge.inputs.Jury;
import prejudge.inputs.NewInput;
import prejudge.inputs.ProgramGenerator;
import prejudge.inputs.Validity;
import prejudge.inputs.Wait;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.problem.load.ConfigValue;
import prejudge.problem.load.Yaml;
import prejudge.run.process.Session;

/** Writes the cases that {@code generators/cases.yaml} lists, each from its generator and seed. */
public final class CasePlan {

    private CasePlan() {}

    public static boolean isPlanned(Path folder) {
        return Files.exists(Problem.casePlanIn(folder));
    }

    public static List<GeneratedCase> run(Session session, Problem problem) throws IOException {
        Yaml plan = Yaml.read(problem.casePlan());
        if (plan.keys().isEmpty()) {
            throw new UserInputException(
                    problem.location(),
                    "has no cases to generate; add constraints to its problem.yaml, or list the cases in generators/cases.yaml, like 'secret/large: Gen.java 1'");
        }
        Map<String, ProgramGenerator> generators = new HashMap<>();
        List<GeneratedCase> cases = new ArrayList<>();
        try (Jury jury = new Jury(session, problem, null).requireUsable()) {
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
                String method = words.length == 3 ? words[1] : ProgramGenerator.DEFAULT_METHOD;
                ProgramGenerator generator = generators.get(words[0] + " " + method);
                if (generator == null) {
                    Path file = problem.casePlan().resolveSibling(words[0]);
                    generator = ProgramGenerator.open(session, problem, file, List.of(method))
                            .requireFilled(file);
                    generators.put(words[0] + " " + method, generator);
                }
                NewInput input = generator.random(Long.parseLong(seed));
                cases.add(new GeneratedCase(
                        name, write(jury, input, problem.folder().resolve("data"), place)));
            }
        } finally {
            IOUtils.close(generators.values().toArray(ProgramGenerator[]::new));
        }
        return cases;
    }

    private static boolean write(Jury jury, NewInput input, Path data, ConfigValue name) throws IOException {
        Validity validity = jury.validate(input);
        if (!validity.isValid()) {
            throw name.error("the generated input is invalid; fix the generator. " + validity.reason());
        }
        Answer answer = jury.answer(input, Wait.LONG);
        TestCase test = jury.caseOf(input.with(answer));
        if (test.answer() == null) {
            throw name.error(
                    answer.hasFailed()
                            ? answer.reason()
                            : "there is no reference to give the answer; put a reference in submissions/accepted/");
        }
        return CaseStore.update(test.input(), data.resolve(name.text() + ".in"))
                | CaseStore.update(test.answer(), data.resolve(name.text() + ".ans"));
    }
}
