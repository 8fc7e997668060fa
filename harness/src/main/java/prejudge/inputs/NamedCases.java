package prejudge.inputs;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/** Finds the inputs that the value of {@code --case} stands for. */
public final class NamedCases {
    private NamedCases() {}

    /** The stored cases that match {@code name}, or else that file in the folder, or else the large inputs that match. */
    public static List<TestCase> of(Inputs inputs, String name, Path folder, Consumer<String> notes)
            throws IOException {
        Problem problem = inputs.problem();
        List<TestCase> chosen =
                problem.cases().stream().filter(TestCase.matching(name)).toList();
        Path file = folder.resolve(name);
        if (!chosen.isEmpty()) {
            return chosen;
        }
        if (Files.isRegularFile(file)) {
            for (TestCase stored : problem.cases()) {
                if (Files.isSameFile(stored.input(), file)) {
                    return List.of(stored);
                }
            }
            return List.of(problem.newCase(name, file, Origin.GIVEN));
        }
        LargeInputs all = largeInputs(inputs, notes);
        all.ofConstraints().makeAll();
        Set<TestCase> large = all.descriptions().keySet();
        chosen = large.stream().filter(TestCase.matching(name)).toList();
        if (!chosen.isEmpty()) {
            return chosen;
        }
        String stored = problem.cases().isEmpty()
                ? ""
                : ", or a case such as " + problem.cases().get(0).name();
        String generated = large.isEmpty()
                ? ""
                : ", or one of " + large.stream().map(TestCase::name).collect(joining(", "));
        throw new UserInputException("--case " + name + " matches no case and is not a file; give the path of an input"
                + stored + generated);
    }

    /** The stored cases and the large inputs. */
    public static List<TestCase> all(Inputs inputs, Consumer<String> notes) throws IOException {
        List<TestCase> cases = new ArrayList<>(inputs.problem().cases());
        for (TestCase test : largeInputs(inputs, notes).chosen().cases()) {
            if (!test.hasInputOfAny(inputs.problem().cases())) {
                cases.add(test);
            }
        }
        return inputs.problem().withCases(cases).requireCases().cases();
    }

    private static LargeInputs largeInputs(Inputs inputs, Consumer<String> notes) throws IOException {
        LargeInputs large = inputs.large(Countdown.ENDLESS);
        large.chosen().makeAll().notes().forEach(notes);
        if (!large.error().isEmpty()) {
            notes.accept(large.error());
        }
        return large;
    }
}
