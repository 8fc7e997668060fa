package prejudge.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.plan.Stuck;
import prejudge.io.BackgroundTasks;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.problem.TestCase;

/**
 * The inputs that test the limits, in the order in which they should run. Each is made when it is first asked for, and only
 * once. It is safe to use from several threads.
 */
public final class ExtremeInputs {
    /** Each is made on a thread of its own, and may need much memory. */
    private static final int MADE_AT_ONCE = 3;

    private final List<Slot> slots;
    private final List<String> unchecked;
    private final String ifNoneIsLargest;
    private @Nullable String refusal;

    /** Makes one input, which has passed all the validators. */
    interface Maker {
        Result make(Countdown time) throws IOException;
    }

    record Recipe(String name, Maker maker) {}

    sealed interface Result {}

    /** @param description such as {@code n = 200000, a path} */
    record Made(TestCase test, String description, boolean isLargest) implements Result {}

    record Missing(Stuck.Kind kind, String reason) implements Result {}

    /** One recipe, and what has come of it. */
    private static final class Slot {
        private final Recipe recipe;
        private volatile @Nullable Result result;

        /** Whether an earlier input is equal to it. */
        private volatile boolean isRepeat;

        Slot(Recipe recipe) {
            this.recipe = recipe;
        }

        /** It waits if another thread is making the input. */
        synchronized Result result(Countdown time) throws IOException {
            Result known = result;
            if (known != null) {
                return known;
            }
            Result made = recipe.maker().make(time);
            result = made instanceof Missing missing && missing.kind() == Stuck.Kind.OUT_OF_TIME ? null : made;
            return made;
        }
    }

    /** @param ifNoneIsLargest the note for that case */
    ExtremeInputs(List<Recipe> recipes, List<String> unchecked, String ifNoneIsLargest) {
        slots = recipes.stream().map(Slot::new).toList();
        this.unchecked = unchecked;
        this.ifNoneIsLargest = ifNoneIsLargest;
    }

    /** {@code refusal} is null if the problem has no constraints. */
    static ExtremeInputs none(@Nullable String refusal) {
        ExtremeInputs none = new ExtremeInputs(List.of(), List.of(), "");
        none.refusal = refusal;
        return none;
    }

    /** The number of recipes. */
    public int count() {
        return slots.size();
    }

    /** The name of a recipe. */
    public String nameOf(int index) {
        return slots.get(index).recipe.name();
    }

    /** Empty if the recipe gives no input in this time, or if its input is equal to that of an earlier recipe. */
    public Optional<TestCase> get(int index, Countdown time) throws IOException {
        Slot slot = slots.get(index);
        if (!(slot.result(time) instanceof Made made)) {
            return Optional.empty();
        }
        for (Slot earlier : slots.subList(0, index)) {
            if (earlier.result(time) instanceof Made other && made.test().hasSameInputAs(other.test())) {
                slot.isRepeat = true;
                return Optional.empty();
            }
        }
        return Optional.of(made.test());
    }

    /** Whether it is known what the recipe gives. */
    public boolean isDecided(int index) {
        return slots.get(index).result != null;
    }

    /** Makes all the inputs, however long that takes. */
    public ExtremeInputs makeAll() throws IOException {
        try (BackgroundTasks background = new BackgroundTasks(MADE_AT_ONCE)) {
            List<Future<Optional<TestCase>>> tasks = IntStream.range(0, count())
                    .mapToObj(index -> background.start(() -> get(index, Countdown.ENDLESS)))
                    .toList();
            for (Future<Optional<TestCase>> task : tasks) {
                BackgroundTasks.await(task);
            }
        }
        return this;
    }

    /** Makes inputs until one is found. It is also true if the time ends first, because one may exist. */
    boolean mayHave(Predicate<Made> isWanted, Countdown time) throws IOException {
        for (Slot slot : slots) {
            if (slot.result(time) instanceof Made made ? isWanted.test(made) : slot.result == null) {
                return true;
            }
        }
        return false;
    }

    /** For each input that has been made. */
    public Map<TestCase, String> descriptions() {
        Map<TestCase, String> all = new LinkedHashMap<>();
        for (Slot slot : slots) {
            if (slot.result instanceof Made made && !slot.isRepeat) {
                all.put(made.test(), made.description());
            }
        }
        return all;
    }

    /** Those that have been made. */
    public List<TestCase> cases() {
        return List.copyOf(descriptions().keySet());
    }

    /** Whether an input with the largest sizes has been made. */
    public boolean reachedLargest() {
        return slots.stream().anyMatch(slot -> slot.result instanceof Made made && made.isLargest());
    }

    /** The {@code ?} lines that no program checks. The inputs may break them. */
    public List<String> unchecked() {
        return unchecked;
    }

    private Map<String, Missing> missing() {
        Map<String, Missing> missing = new LinkedHashMap<>();
        for (Slot slot : slots) {
            if (slot.result instanceof Missing one) {
                missing.put(slot.recipe.name(), one);
            }
        }
        return missing;
    }

    /** Why the large inputs cannot be made although there are constraints. */
    public Optional<String> obstacle() {
        Collection<Missing> missing = missing().values();
        return Optional.ofNullable(refusal)
                .or(() -> missing.stream()
                        .filter(one -> one.kind() != Stuck.Kind.FAILED || missing.size() == count())
                        .map(Missing::reason)
                        .findFirst());
    }

    /** About the inputs that cannot be made. */
    public List<String> notes() {
        if (obstacle().isPresent()) {
            return List.of((cases().isEmpty() ? "no extreme input was run: " : "the largest inputs were not run: ")
                    + obstacle().orElseThrow());
        }
        List<String> notes = new ArrayList<>();
        Map<String, Missing> missing = missing();
        if (!missing.isEmpty()) {
            notes.add("left out " + String.join(", ", missing.keySet()) + ": "
                    + missing.values().iterator().next().reason());
        }
        if (!slots.isEmpty() && !reachedLargest() && IntStream.range(0, count()).allMatch(this::isDecided)) {
            notes.add(ifNoneIsLargest);
        }
        return notes;
    }

    /** For a caller that cannot go on without all the inputs. */
    public ExtremeInputs require() throws IOException {
        Optional<String> obstacle = makeAll().obstacle();
        if (obstacle.isPresent()) {
            throw new UserInputException(obstacle.get());
        }
        return this;
    }
}
