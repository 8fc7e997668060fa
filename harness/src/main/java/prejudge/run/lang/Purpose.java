package prejudge.run.lang;

import java.util.List;
import prejudge.problem.Problem;
import prejudge.problem.Style;

/** What a program is compiled for. This decides its entry point and its limits. */
public sealed interface Purpose {
    Problem problem();

    /** How the program is called. */
    default Style style() {
        return Style.STDIN;
    }

    /** A solution. It gets the rules and the limits of the problem's arena. */
    record Solution(Problem problem) implements Purpose {
        @Override
        public Style style() {
            return problem.style();
        }
    }

    /** A checker, interactor, validator or reference. It is called in this style, and gets a large heap and stack. */
    record Jury(Problem problem, Style style) implements Purpose {}

    /** A generator. It starts at the first of these methods that it has, or else at {@code main}, if that is allowed. */
    record Generator(Problem problem, List<String> methods, boolean mainAllowed) implements Purpose {}
}
