package prejudge.inputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import prejudge.io.Countdown;

/** Generates inputs whose answers a person can work out in a minute. */
public final class TinyInputs {
    private static final int ROUNDS = 1500;
    private static final int MAX_WORDS = 20;
    private static final int MAX_CHARACTERS = 60;
    private static final Pattern LARGE_NUMBER = Pattern.compile("(?<![\\d.])(?![01]+\\b)\\d{4}");

    private TinyInputs() {}

    /** At most {@code count}, in a random order. If every input of the problem is larger, they are the shortest ones. */
    public static List<String> of(Inputs inputs, int count, double seconds, long seed) throws IOException {
        Set<String> all = new LinkedHashSet<>();
        Countdown time = new Countdown(seconds);
        Generator generator = inputs.generator(Generator.Aim.SMALL_INPUTS, true, false, note -> {});
        generator.stopAt(time);
        for (int round = 0; round < ROUNDS && !time.isOver(); round++) {
            NewInput input;
            try {
                input = generator.forRound(round, Generator.seedOf(seed, round)).orElse(null);
            } catch (Generator.OutOfTime e) {
                break;
            }
            if (input == null) {
                break;
            }
            boolean isValid = generator.isFromConstraints()
                    || inputs.jury().validate(input).isValid();
            if (isValid && !generator.hasSeveralTests(input)) {
                all.add(input.input().stripTrailing() + "\n");
            }
        }
        int shortest = all.stream().mapToInt(String::length).min().orElse(0);
        List<String> tiny =
                new ArrayList<>(all.stream().filter(TinyInputs::isTiny).toList());
        if (tiny.isEmpty()) {
            tiny.addAll(all.stream()
                    .filter(text -> text.length() <= shortest * 5 / 4 && text.length() <= 4 * MAX_CHARACTERS)
                    .toList());
        }
        Collections.shuffle(tiny, new Random(seed));
        return List.copyOf(tiny.subList(0, Math.min(count, tiny.size())));
    }

    private static boolean isTiny(String input) {
        return input.length() <= MAX_CHARACTERS
                && input.split("[\\s,]+", -1).length <= MAX_WORDS + 1
                && !LARGE_NUMBER.matcher(input).find();
    }
}
