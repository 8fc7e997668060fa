package prejudge.inputs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.plan.Stuck;
import prejudge.io.Countdown;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;

/**
 * The inputs that test the limits: the extreme inputs of the constraints, or else the largest ones of the user's generator.
 *
 * @param chosen the inputs to run
 * @param generator null if they are those of the constraints
 * @param error why the user's generator could not be used, or an empty text
 */
public record LargeInputs(
        ExtremeInputs chosen,
        ExtremeInputs ofConstraints,
        @Nullable Path generator,
        String error) {
    private static final int SEEDS = 4;

    /** A generator is the usual answer to rules that the constraints cannot state, so it is used if they have any. */
    static LargeInputs of(Inputs inputs, ExtremeInputs ofConstraints, Countdown time) throws IOException {
        LargeInputs plain = new LargeInputs(ofConstraints, ofConstraints, null, "");
        if (ofConstraints.unchecked().isEmpty() && ofConstraints.mayHave(ExtremeInputs.Made::isLargest, time)) {
            return plain;
        }
        try {
            ProgramGenerator program = inputs.program(Generator.Aim.SLOW_INPUTS).orElse(null);
            if (program == null) {
                return plain;
            }
            ExtremeInputs own = generate(inputs, program, time);
            boolean isBetter = own.reachedLargest() || !ofConstraints.mayHave(made -> true, time);
            return isBetter ? new LargeInputs(own, ofConstraints, program.path(), "") : plain;
        } catch (UserInputException e) {
            return new LargeInputs(ofConstraints, ofConstraints, null, e.getMessage());
        }
    }

    private static ExtremeInputs generate(Inputs inputs, ProgramGenerator program, Countdown time) throws IOException {
        List<NewInput> made = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS && (seed == 1 || !time.isOver()); seed++) {
            made.add(program.random(seed));
        }
        boolean isComplete = !time.isOver();
        if (isComplete) {
            made.addAll(program.extremes(
                    made.stream().mapToInt(input -> input.draws().length).max().orElseThrow()));
        }
        made.sort(Comparator.comparingInt(input -> -input.input().length()));
        Set<String> texts = new HashSet<>();
        List<ExtremeInputs.Recipe> cases = new ArrayList<>();
        Path folder = inputs.session().newFolder();
        for (NewInput input : made) {
            String text = input.input();
            String name = "generated-" + (cases.size() + 1);
            Path file = Files.writeString(folder.resolve(name + ".in"), text.endsWith("\n") ? text : text + "\n");
            TestCase test = inputs.problem().newCase(name, file, Origin.LARGE_FROM_GENERATOR);
            if (input.answer() != null) {
                test = test.withAnswer(Files.writeString(folder.resolve(name + ".ans"), input.answer()));
            }
            if (!text.isBlank()
                    && texts.add(text)
                    && inputs.validators().validate(test).isValid()) {
                ExtremeInputs.Made result = new ExtremeInputs.Made(
                        test, text.length() + " characters from " + SafeFiles.name(program.path()), !test.isSmall());
                cases.add(new ExtremeInputs.Recipe(name, end -> result));
            }
        }
        if (!isComplete) {
            cases.add(new ExtremeInputs.Recipe(
                    "generated-" + (cases.size() + 1), end -> new ExtremeInputs.Missing(Stuck.Kind.OUT_OF_TIME, "")));
        }
        return new ExtremeInputs(
                        cases,
                        List.of(),
                        UserInputException.show(program.path())
                                + " gives no large valid input; add a method named large to it")
                .makeAll();
    }

    /** For each input that has been made. */
    public Map<TestCase, String> descriptions() {
        Map<TestCase, String> all = new LinkedHashMap<>(chosen.descriptions());
        all.putAll(ofConstraints.descriptions());
        return all;
    }

    /** Such as {@code n = 200000, a path}. */
    public String describe(TestCase test) {
        return descriptions().entrySet().stream()
                .filter(each -> each.getKey().input().equals(test.input()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow();
    }
}
