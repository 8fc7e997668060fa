package prejudge.lang.external;

import prejudge.problem.Arena;
import prejudge.problem.Problem;

/** Where an arena treats C, C++ and Python differently from Java. */
final class ArenaRules {
    private static final int CODEFORCES_STACK_MB = 256;

    private ArenaRules() {}

    /** Negative if only the memory limits the stack. */
    static int stackMb(Problem problem) {
        if (problem.limits().stackStated()) {
            return problem.limits().stackMb();
        }
        return problem.setup().arena() == Arena.CODEFORCES ? CODEFORCES_STACK_MB : -1;
    }

    /** Whether C and C++ are compiled with {@code ONLINE_JUDGE}. */
    static boolean definesMacro(Arena arena) {
        return arena.definesOnlineJudge() || arena == Arena.DMOJ;
    }

    /** DOMjudge counts only the pages that a program touches. */
    static boolean countsUnusedGlobals(Arena arena) {
        return arena != Arena.DOMJUDGE;
    }
}
