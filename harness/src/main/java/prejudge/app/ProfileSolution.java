package prejudge.app;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.Inputs;
import prejudge.inputs.Kept;
import prejudge.inputs.NamedCases;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.Session;
import prejudge.tools.profile.Profile;
import prejudge.tools.profile.Profiler;

/** {@code judge profile}: shows where a solution spends its time on one case. */
public final class ProfileSolution {
    private ProfileSolution() {}

    /**
     * @param candidates how many cases the profiled one was chosen from
     * @param notes about the inputs and the profile
     */
    public record Result(
            String problem, String solution, String caseName, int candidates, Profile profile, List<String> notes) {}

    /** @param caseName a glob of cases or extreme inputs, or the path of an input; null for all cases */
    public static Result run(Selection selection, @Nullable String caseName, Progress progress)
            throws IOException, CompileError {
        try (Opener opener = new Opener(selection)) {
            Set<Opener.Need> needs = EnumSet.copyOf(Opener.TO_JUDGE);
            if (caseName != null) {
                needs.remove(Opener.Need.PROBLEM);
            }
            Opened opened = opener.open(needs).requireJava("profile");
            Session session = opener.session();
            Problem problem = opened.problem();
            SourceCode solution = opened.solution();
            progress.started(problem, solution.path());
            Profiler profiler = new Profiler(session, problem, solution);
            List<String> notes = new ArrayList<>();
            List<TestCase> cases;
            try (Inputs inputs = new Inputs(session, problem, solution, null, false, Kept.NOTHING)) {
                cases = caseName == null
                        ? NamedCases.all(inputs, notes::add)
                        : NamedCases.of(inputs, caseName, selection.folder(), notes::add);
            }
            TestCase test = profiler.slowestOf(cases);
            Profile profile = profiler.profile(test);
            notes.addAll(profile.notes());
            return new Result(problem.name(), solution.name(), test.name(), cases.size(), profile, notes);
        }
    }
}
