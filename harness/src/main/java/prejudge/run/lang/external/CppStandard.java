package prejudge.run.lang.external;

import java.io.IOException;
import prejudge.problem.NativeRules;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.problem.manifest.Manifest;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SourceCode;

/** Chooses the standard of a C or C++ program. Each result is a compiler flag, or is empty for the compiler's default. */
final class CppStandard {
    private static final String JURY_C = "-std=gnu17";
    private static final String JURY_CPP = "-std=gnu++20";

    private CppStandard() {}

    static String of(SourceCode code, Purpose purpose) throws IOException {
        Problem problem = purpose.problem();
        NativeRules rules = problem.setup().arena().nativeRules();
        boolean isSolution = purpose instanceof Purpose.Solution;
        if (CppCompiler.isPlainC(code)) {
            return isSolution ? rules.cStandard() : JURY_C;
        }
        Integer stated = Manifest.read(problem.folder())
                .programs()
                .cppStandards()
                .get(code.path().toAbsolutePath().normalize());
        if (stated != null) {
            return "-std=gnu++" + stated;
        }
        if (isSolution) {
            return ofSolution(problem.setup());
        }
        // The arena does not compile a generator or a reference, so they may use a newer standard than the arena's.
        boolean arenaIsNewer =
                rules.cppStandard().endsWith("23") && problem.setup().cppStandard() == null;
        return arenaIsNewer ? "-std=gnu++23" : JURY_CPP;
    }

    static String ofSolution(Setup setup) {
        Integer chosen = setup.cppStandard();
        String usual = setup.arena().nativeRules().cppStandard();
        if (chosen == null) {
            return usual;
        }
        return (usual.isEmpty() ? "-std=gnu++" : usual.replaceAll("\\d", "")) + chosen;
    }

    /** Older compilers know a standard only by the name that it had as a draft. Newer ones accept both names. */
    static String withDraftName(String flag) {
        return flag.replace("++20", "++2a").replace("++23", "++2b").replace("++26", "++2c");
    }
}
