package prejudge.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.Constraints;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.generate.Generated;
import prejudge.constraints.input.Input;
import prejudge.constraints.input.Part;
import prejudge.constraints.input.TestList;
import prejudge.grade.compare.TestOutputs;
import prejudge.io.UserInputException;

/** Joins many small tests into one input, because a run of a program costs as much as hundreds of them. */
record TestPacker(Constraints constraints, Constraints oneTest, boolean keepsSomeAlone) {
    private static final int MAX_TESTS = 256;
    private static final int MAX_CHARACTERS = 8 << 10;

    /** A kind of test that gives this many repeats in a row is used up. */
    private static final int MAX_MISSES = 20;

    /** Asks the validator programs. */
    interface Validator {
        boolean accepts(String input) throws IOException;
    }

    /**
     * Null if the inputs are not lists of tests.
     *
     * @param keepsSomeAlone whether every other input has one test, because the outputs of several may not be told apart
     */
    static @Nullable TestPacker of(Constraints constraints, boolean keepsSomeAlone) {
        TestList list = constraints.tests().orElse(null);
        try {
            return list == null
                    ? null
                    : new TestPacker(
                            constraints,
                            constraints.and(new SourceLine(list.count().name + " == 1", "problem.yaml", 1, 0)),
                            keepsSomeAlone);
        } catch (UserInputException e) {
            return null; // An input must have more than one test.
        }
    }

    /** The first inputs have few tests, and then their number doubles. Each of the results is an input with one test. */
    List<Input> pack(
            long round,
            Generated first,
            Supplier<@Nullable Generated> more,
            Predicate<Generated> isNew,
            Validator validator)
            throws IOException {
        long wanted = keepsSomeAlone && round % 2 == 0
                ? 1
                : Math.min(MAX_TESTS, Math.min(mostTests(), 1L << Math.min(round, Integer.SIZE)));
        List<Input> tests = new ArrayList<>(List.of(first.value()));
        int characters = first.text().length();
        for (int misses = 0; tests.size() < wanted && characters < MAX_CHARACTERS && misses < MAX_MISSES; ) {
            Generated next = more.get();
            if (next != null && isNew.test(next)) {
                tests.add(next.value());
                characters += next.text().length();
                misses = 0;
            } else {
                misses += next == null ? MAX_MISSES / 4 : 1;
            }
        }
        while (tests.size() > 1
                && (constraints.violation(textOf(tests)).isPresent() || !validator.accepts(textOf(tests)))) {
            tests = tests.subList(0, tests.size() / 2);
        }
        return tests;
    }

    private long mostTests() {
        return constraints.highest(constraints.tests().orElseThrow().count());
    }

    private List<Part> partsOf(List<Input> tests) {
        return tests.stream()
                .flatMap(test -> oneTest.tests().orElseThrow().split(test).stream())
                .toList();
    }

    String textOf(List<Input> tests) {
        return oneTest.tests().orElseThrow().join(partsOf(tests)).print();
    }

    /** The answer of each test, or an empty list. */
    List<String> split(List<Input> tests, String answer) {
        return tests.get(0).model() != oneTest.tests().orElseThrow().model()
                ? List.of()
                : TestOutputs.split(partsOf(tests), answer).stream()
                        .map(lines -> String.join("\n", lines))
                        .toList();
    }
}
