package prejudge.verify.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import prejudge.inputs.TinyInputs;
import prejudge.io.Countdown;
import prejudge.io.TextFiles;
import prejudge.problem.Origin;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.java.JavaProgram;
import prejudge.verify.Allowance;
import prejudge.verify.Check;
import prejudge.verify.Context;
import prejudge.verify.Outcome;

/**
 * Chooses tiny inputs for the user to check by hand. A change of a comparison that still passes the samples shows a part
 * of the program that the samples do not test. The inputs on which most such changes give another output are chosen.
 *
 * @param isAsked whether the user wants to type answers. Inputs that show no change are then chosen too
 */
public record ByHandCheck(Allowance allowance, boolean isAsked) implements Check {
    private static final int SHOWN = 5;
    private static final int CANDIDATES = 100;
    private static final int MAX_SAMPLES = 6;
    private static final int MAX_SAMPLE_BYTES = 2048;
    private static final int MAX_OUTPUT_CHARACTERS = 400;

    /** An input with the solution's output, and why it was chosen. */
    public record Item(String input, String output, String reason) {}

    /** The details of the outcome. */
    public record Items(List<Item> all) {}

    /** {@code killedMutants} are the changes that pass the samples, and that give another output on this input. */
    record Candidate(String input, String output, BitSet met, BitSet killedMutants) {}

    @Override
    public String name() {
        return "by-hand";
    }

    @Override
    public Outcome run(Context context) throws IOException, CompileError {
        Outcome.Builder outcome = Outcome.of(this);
        boolean isNeeded = !context.earlier().coverage().hasAnswers()
                && context.problem().isByComparison()
                && context.inputs().jury().reference().isEmpty();
        if (!isNeeded
                || !context.inputs().canGenerate(allowance.start(context))
                || !(context.runners().program() instanceof JavaProgram program)) {
            return outcome.build();
        }
        Optional<JavaProgram.Changeable> changeable = program.withChangeableComparisons();
        if (changeable.isPresent()) {
            try (MutantRuns runs = new MutantRuns(context.session(), context.problem(), changeable.get())) {
                Search search = new Search(context, runs);
                outcome.details(new Items(
                        search.choose(search.candidates(allowance.secondsIf(context.secondsLeft())), isAsked)));
            }
        }
        return outcome.build();
    }

    /** One run of the check. */
    private static final class Search {
        private final Context context;
        private final MutantRuns runs;
        private final List<MutantRuns.Original> samples = new ArrayList<>();

        /** For each change that was tried: whether the samples still pass with it. */
        private final Map<Integer, Boolean> passesSamples = new HashMap<>();

        Search(Context context, MutantRuns runs) {
            this.context = context;
            this.runs = runs;
        }

        private List<Candidate> candidates(double seconds) throws IOException {
            Countdown time = new Countdown(seconds);
            List<String> inputs = new ArrayList<>(TinyInputs.of(
                    context.inputs(), CANDIDATES, seconds / 4, context.budget().seed()));
            for (TestCase test : context.problem().cases()) {
                if (test.answer() != null && Files.size(test.input()) <= MAX_SAMPLE_BYTES) {
                    String stored =
                            TextFiles.read(test.input(), MAX_SAMPLE_BYTES).strip();
                    inputs.removeIf(input -> input.strip().equals(stored));
                    if (samples.size() < MAX_SAMPLES) {
                        runs.original(test).ifPresent(samples::add);
                    }
                }
            }
            List<Candidate> candidates = new ArrayList<>();
            Path file = context.session().newFolder().resolve("input");
            for (int i = 0; i < inputs.size() && (i < SHOWN || !time.isOver()); i++) {
                context.listener().counted(i, "tiny inputs");
                TestCase test =
                        context.problem().newCase("tiny", Files.writeString(file, inputs.get(i)), Origin.RANDOM);
                MutantRuns.Original run = runs.original(test).orElse(null);
                if (run != null && run.output().length() <= MAX_OUTPUT_CHARACTERS) {
                    candidates.add(new Candidate(inputs.get(i), run.output(), run.met(), mutantsKilledBy(run, time)));
                }
            }
            return candidates;
        }

        private BitSet mutantsKilledBy(MutantRuns.Original run, Countdown time) throws IOException {
            BitSet killed = new BitSet();
            for (int change : run.met().stream().toArray()) {
                killed.set(change, !time.isOver() && passesSamples(change) && runs.differs(run, change));
            }
            return killed;
        }

        private boolean passesSamples(int change) throws IOException {
            Boolean known = passesSamples.get(change);
            if (known != null) {
                return known;
            }
            boolean passes = true;
            for (MutantRuns.Original sample : samples) {
                passes = passes && !runs.differs(sample, change);
            }
            passesSamples.put(change, passes);
            return passes;
        }

        private List<Item> choose(List<Candidate> candidates, boolean takesAll) {
            List<Item> items = new ArrayList<>();
            BitSet explained = new BitSet();
            for (Candidate chosen : CandidateChoice.of(candidates, SHOWN)) {
                OptionalInt change = chosen.killedMutants().stream()
                        .filter(number -> !explained.get(number))
                        .findFirst();
                if (change.isPresent() || takesAll) {
                    items.add(new Item(
                            chosen.input(),
                            chosen.output(),
                            change.isPresent() ? reasonFor(change.getAsInt()) : "unlike the other inputs"));
                }
                explained.or(chosen.killedMutants());
            }
            return items;
        }

        private String reasonFor(int change) {
            boolean isMet = samples.stream().anyMatch(sample -> sample.met().get(change));
            return (isMet ? "the samples pass with another comparison: " : "the samples never have this case: ")
                    + runs.placeOf(change);
        }
    }
}
