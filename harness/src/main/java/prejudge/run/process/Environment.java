package prejudge.run.process;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import prejudge.problem.Setup;

/**
 * The environment variables of a program.
 *
 * @param inherited whether it gets all of the user's variables, and not only those that it needs to start
 */
public record Environment(boolean inherited, Map<String, String> added) {
    public static final Environment USERS = new Environment(true, Map.of());

    /** These tell a runtime where its libraries are. The last line is for Windows. */
    private static final Pattern NEEDED_TO_START = Pattern.compile("(?i)PATH|HOME|(DY)?LD_LIBRARY_PATH"
            + "|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|TEMP|TMP|USERPROFILE|(LOCAL)?APPDATA");

    /** A solution does not see the user's variables, because they could change its verdict. Only debug mode keeps them. */
    public static Environment ofSolution(Setup setup) {
        return new Environment(setup.debug(), setup.arena().variables());
    }

    public Environment with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(added);
        all.putAll(more);
        return new Environment(inherited, all);
    }

    public ProcessBuilder applyTo(ProcessBuilder builder) {
        if (!inherited) {
            builder.environment()
                    .keySet()
                    .removeIf(NEEDED_TO_START.asMatchPredicate().negate());
        }
        builder.environment().putAll(added);
        return builder;
    }
}
