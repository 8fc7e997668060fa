package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import prejudge.fuzz.CasePlan;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.process.Session;

/** {@code judge gen}. It either succeeds or throws. */
public final class GenerateCases {
    private GenerateCases() {}

    /** Returns the generated cases by the name of their problem. */
    public static Map<String, List<CasePlan.Case>> run(Selection selection, Progress progress) throws IOException {
        Map<String, List<CasePlan.Case>> generated = new LinkedHashMap<>();
        try (Session session = new Session()) {
            List<Path> origins = new Inputs(session, selection).origins();
            List<Path> planned = origins.stream().filter(CasePlan::isPlanned).toList();
            for (Path origin : planned.isEmpty() ? origins : planned) {
                Problem problem = ProblemLoader.loadWithoutCases(origin, selection.flags());
                List<CasePlan.Case> cases = CasePlan.run(session, problem);
                progress.generated(problem.name(), cases);
                generated.put(problem.name(), cases);
            }
        }
        return generated;
    }
}
