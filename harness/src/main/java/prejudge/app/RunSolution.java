package prejudge.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.io.FileWatcher;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.lang.CompileError;
import prejudge.problem.Problem;
import prejudge.process.Session;

/** {@code judge run}. When it is run again, the cases that failed last time come first. */
public final class RunSolution {
    private final Selection selection;
    private final @Nullable String caseGlob;
    private final Judge.Mode mode;
    private Set<String> lastFailures = Set.of();

    public RunSolution(Selection selection, @Nullable String caseGlob, boolean fast) {
        this.selection = selection;
        this.caseGlob = caseGlob;
        mode = fast ? Judge.Mode.FAST : Judge.Mode.FRESH;
    }

    public Runs run(Progress progress) throws IOException, CompileError {
        List<RunResult> judged = new ArrayList<>();
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            Runs runs = new Runs(judged, inputs.forEach(progress, whole -> {
                Problem problem = (caseGlob == null ? whole : whole.select(caseGlob)).withFirst(lastFailures);
                judged.add(inputs.judge(problem, inputs.solution(problem), mode, progress));
            }));
            if (!runs.isSeveral() && !judged.get(0).cases().isEmpty()) {
                lastFailures = judged.get(0).failures();
            }
            return runs;
        }
    }

    /** Starts to watch the solution, its problem and the library. */
    public FileWatcher watch() throws IOException {
        try (Session session = new Session()) {
            Inputs inputs = new Inputs(session, selection);
            Path origin = inputs.onlyOrigin();
            Path solution =
                    inputs.namedSolution() != null ? inputs.namedSolution() : inputs.solutionFile(inputs.read(origin));
            return new FileWatcher(Stream.concat(Stream.of(solution, origin), Stream.ofNullable(selection.library()))
                    .toList());
        }
    }
}
