package prejudge.app;

import java.nio.file.Path;
import java.util.List;
import prejudge.inputs.Inputs;
import prejudge.inputs.Kept;
import prejudge.inputs.Wait;
import prejudge.inputs.store.CaseStore;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.run.lang.SourceCode;
import prejudge.verify.Allowance;
import prejudge.verify.Budget;
import prejudge.verify.Check;
import prejudge.verify.Destination;
import prejudge.verify.Engine;
import prejudge.verify.Failure;
import prejudge.verify.Listener;
import prejudge.verify.Message;
import prejudge.verify.Rounds;
import prejudge.verify.Verification;
import prejudge.verify.checks.RandomInputsCheck;

/** Runs the checks of {@code stress} and {@code hunt} without the command line. */
public record TestSearch(
        Problem problem,
        SourceCode solution,
        Path generator,
        double seconds,
        long seed,
        CaseStore store,
        Listener listener) {
    /** The parts of a stress test's result that the tests look at. */
    public record Stressed(Verification all) {
        public RandomInputsCheck.Figures figures() {
            return all.details(RandomInputsCheck.Figures.class).orElseThrow();
        }

        public long rounds() {
            return figures().rounds();
        }

        public long distinct() {
            return figures().distinct();
        }

        public long unanswered() {
            return figures().unanswered();
        }

        public Failure failure() {
            return all.failures().stream().findFirst().orElse(null);
        }

        public List<String> warnings() {
            return all.messages(Message.Kind.WARNING);
        }

        public String error() {
            return String.join("\n", all.messages(Message.Kind.ERROR));
        }
    }

    public Stressed stress(long rounds) throws Exception {
        return stress(CheckLists.stress(new Rounds(Allowance.of(seconds), 0, rounds), false));
    }

    /** The first check of a stress test alone. */
    public Stressed randomInputs(long rounds) throws Exception {
        return stress(List.of(new RandomInputsCheck(Rounds.exactly(rounds), true, false)));
    }

    public Stressed stressOnStoredCases() throws Exception {
        return stress(CheckLists.stressOn(problem.cases(), false));
    }

    private Stressed stress(List<Check> checks) throws Exception {
        Budget budget = new Budget(seconds, seed, Wait.SHORT, Budget.Shrinking.FULL);
        try (Inputs inputs = new Inputs(store.session(), problem, solution, generator, true, Kept.NOTHING);
                Engine engine = new Engine(
                        inputs, problem, solution, budget, new Destination(store, Origin.STRESS, true), listener)) {
            return new Stressed(engine.runUntilError(checks));
        }
    }

    public SearchInputs.Hunted hunt(long maxInputs) throws Exception {
        Budget budget = new Budget(seconds, seed, Wait.USUAL, Budget.Shrinking.NONE);
        Destination destination = new Destination(store, Origin.HUNT, false);
        try (Inputs inputs = new Inputs(store.session(), problem, solution, generator, true, Kept.NOTHING);
                Engine engine = new Engine(inputs, problem, solution, budget, destination, listener)) {
            return SearchInputs.keepWorst(engine.runUntilError(CheckLists.hunt(maxInputs)), destination, inputs.jury());
        }
    }
}
