package prejudge.run.lang.external;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Python's tracebacks.
 *
 * @param sources the folder of the program's own files, which is left out of their names
 */
record PythonFailures(Path sources) implements Failures {
    private static final String HEADER = "Traceback (most recent call last):";
    private static final Pattern FRAME = Pattern.compile(" +File \"(.*)\", line (\\d+).*");
    private static final Pattern MEMORY_ERROR = Pattern.compile("[\\w.]*MemoryError\\b");
    private static final int MAX_LINES = 24;

    @Override
    public Optional<String> outOfMemory(boolean failed, String errors, int memoryMb, Path folder) {
        String trace = failed ? trace(errors) : threadTrace(errors);
        // With no memory left, Python may print the error without a traceback.
        boolean bare = failed && errors.strip().endsWith("\nMemoryError");
        return bare || MEMORY_ERROR.matcher(trace).lookingAt()
                ? Optional.of("MemoryError: an allocation failed; the limit is " + memoryMb + " MB\n" + trace)
                : Optional.empty();
    }

    @Override
    public String trace(String errors) {
        int start = errors.lastIndexOf(HEADER);
        if (start < 0) {
            return "";
        }
        String prefix = sources + File.separator;
        List<String> lines = new ArrayList<>();
        String place = "";
        for (String line : errors.substring(start).lines().skip(1).toList()) {
            Matcher frame = FRAME.matcher(line);
            if (frame.matches() && frame.group(1).startsWith(prefix)) {
                place = " (" + frame.group(1).substring(prefix.length()) + ":" + frame.group(2) + ")";
            }
            lines.add(line.replace(prefix, ""));
            if (!line.startsWith(" ")) {
                List<String> shown = lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size());
                return line + place + "\n" + HEADER + "\n" + String.join("\n", shown);
            }
        }
        return "";
    }

    @Override
    public String threadTrace(String errors) {
        int start = errors.lastIndexOf("Exception in thread ");
        return start < 0 ? "" : trace(errors.substring(start));
    }
}
