package prejudge.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;

/**
 * The outside programs that judge output. With neither, outputs are compared with answers.
 *
 * @param convention how they are called; null when that must be found out by trying
 */
public record Checking(
        @Nullable Path checker,
        @Nullable Path interactor,
        @Nullable Convention convention) {
    /** The two ways in which a checker or interactor takes its arguments and gives its verdict. */
    public enum Convention {
        ICPC,
        TESTLIB;

        public static Convention named(String name) {
            return switch (name) {
                case "icpc" -> ICPC;
                case "testlib" -> TESTLIB;
                default -> throw new UserInputException("unknown convention '" + name + "'; use icpc or testlib");
            };
        }
    }

    public boolean isByComparison() {
        return checker == null && interactor == null;
    }
}
