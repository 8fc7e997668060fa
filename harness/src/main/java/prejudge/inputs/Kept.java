package prejudge.inputs;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The inputs and answers that {@code --watch} keeps in memory from one run to the next. A key holds all that its value
 * depends on, so no value can be out of date.
 */
public final class Kept {
    public static final Kept NOTHING = new Kept(0);

    private final long maxCharacters;
    private final Map<List<String>, List<String>> values = new LinkedHashMap<>(16, 0.75f, true);
    private long characters;

    Kept(long maxCharacters) {
        this.maxCharacters = maxCharacters;
    }

    /** It takes at most a quarter of the heap. */
    public static Kept inMemory() {
        return new Kept(Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 8));
    }

    synchronized Optional<List<String>> get(List<String> key) {
        return values.isEmpty() ? Optional.empty() : Optional.ofNullable(values.get(key));
    }

    /** The values that have not been used for the longest time make room. */
    synchronized void put(List<String> key, List<String> value) {
        if (sizeOf(key) + sizeOf(value) > maxCharacters || values.putIfAbsent(key, value) != null) {
            return;
        }
        characters += sizeOf(key) + sizeOf(value);
        Iterator<Map.Entry<List<String>, List<String>>> oldest =
                values.entrySet().iterator();
        while (characters > maxCharacters) {
            Map.Entry<List<String>, List<String>> entry = oldest.next();
            characters -= sizeOf(entry.getKey()) + sizeOf(entry.getValue());
            oldest.remove();
        }
    }

    private static long sizeOf(List<String> texts) {
        return texts.stream().mapToLong(String::length).sum();
    }
}
