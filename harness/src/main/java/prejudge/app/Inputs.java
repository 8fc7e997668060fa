package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.judge.Detail;
import prejudge.judge.Judge;
import prejudge.judge.RunResult;
import prejudge.judge.TimeLimits;
import prejudge.lang.CompileError;
import prejudge.lang.Languages;
import prejudge.lang.SourceCode;
import prejudge.paste.Library;
import prejudge.problem.Arena;
import prejudge.problem.ExtraLimits;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Settings;
import prejudge.problem.load.SharedFolder;
import prejudge.problem.load.Workspace;
import prejudge.process.Session;

/** Finds and reads the files of a {@link Selection}. */
final class Inputs {
    private final Session session;
    private final Selection selection;
    private final Workspace workspace;
    private final Workspace.Named named;
    private final Settings settings;

    /** What a use case does with one problem. */
    interface Task {
        void perform(Problem problem) throws IOException, CompileError;
    }

    Inputs(Session session, Selection selection) throws IOException {
        this(session, selection, Settings.read(selection.folder(), selection.flags()));
    }

    Inputs(Session session, Selection selection, Settings settings) throws IOException {
        this.session = session;
        this.settings = settings;
        this.selection = selection;
        workspace = new Workspace(selection.folder());
        named = workspace.identify(selection.arguments());
    }

    /** For a selection that may name several solutions: the inputs with each of them, in their order. */
    static List<Inputs> ofEachSolution(Session session, Selection selection) throws IOException {
        Map<Boolean, List<String>> isSolution = selection.arguments().stream()
                .collect(Collectors.partitioningBy(new Workspace(selection.folder())::isSolution));
        List<Inputs> each = new ArrayList<>();
        for (String solution : isSolution.getOrDefault(true, List.of())) {
            List<String> arguments = new ArrayList<>(isSolution.getOrDefault(false, List.of()));
            arguments.add(solution);
            each.add(new Inputs(session, new Selection(selection.folder(), arguments, selection.flags())));
        }
        return each.isEmpty() ? List.of(new Inputs(session, selection)) : each;
    }

    static Inputs firstWithProblem(List<Inputs> each) throws IOException {
        for (Inputs inputs : each) {
            if (!inputs.hasNoProblem()) {
                return inputs;
            }
        }
        return each.get(0);
    }

    Workspace workspace() {
        return workspace;
    }

    /** The folders or zips of the chosen problems. */
    List<Path> origins() throws IOException {
        return workspace.problems(named);
    }

    Path onlyOrigin() throws IOException {
        List<Path> origins = origins();
        if (origins.size() > 1) {
            throw new UserInputException("this command works on one problem, but there are " + origins.size()
                    + "; name one, such as " + SafeFiles.name(origins.get(0)));
        }
        return origins.get(0);
    }

    /** Whether a solution was named that belongs to no problem. */
    boolean hasNoProblem() throws IOException {
        Path solution = named.solution();
        return solution != null
                && named.problem() == null
                && workspace.problemOf(solution).isEmpty();
    }

    Problem read(Path origin) throws IOException {
        Problem loaded = ProblemLoader.load(origin, settings, session::newFolder);
        Problem problem = choiceOfSolution(loaded).map(loaded::withNote).orElse(loaded);
        Path solution = named.solution();
        boolean isBeside = solution != null && named.problem() == null && origin.equals(SafeFiles.parent(solution));
        return withExtraLimits(solution != null && isBeside ? SharedFolder.casesOf(solution, problem) : problem);
    }

    /** A note, if no solution was named and the problem has several. */
    Optional<String> choiceOfSolution(Problem problem) throws IOException {
        List<String> names = named.solution() != null
                ? List.of()
                : workspace.solutionsOf(problem).stream().map(SafeFiles::name).toList();
        return names.size() < 2
                ? Optional.empty()
                : Optional.of("using " + names.get(0) + ", which was saved last; to use "
                        + String.join(" or ", names.subList(1, names.size())) + ", give its name");
    }

    /** A limit that is still to be inferred comes from the measured times, so nothing is added to it. */
    private Problem withExtraLimits(Problem problem) throws IOException {
        if (!problem.setup().arena().has(Arena.Trait.EXTRA_LIMITS) || problem.inference() != null) {
            return problem;
        }
        Path file = named.solution() != null
                ? named.solution()
                : workspace.findSolution(problem).orElse(null);
        return ExtraLimits.addTo(
                problem,
                file == null
                        ? "java"
                        : FilenameUtils.getExtension(SafeFiles.name(file)).toLowerCase(Locale.ROOT));
    }

    Problem readWithoutCases(Path folder) throws IOException {
        return withExtraLimits(ProblemLoader.loadWithoutCases(folder, settings));
    }

    /** A problem with no cases, made from the flags and the defaults alone. */
    Problem emptyProblem() throws IOException {
        return read(Files.createDirectory(session.newFolder().resolve("your input")));
    }

    @Nullable
    Path namedSolution() {
        return named.solution();
    }

    Path solutionFile(Problem problem) throws IOException {
        return named.solution() != null ? named.solution() : workspace.solutionOf(problem);
    }

    SourceCode solution(Problem problem) throws IOException {
        Path file = solutionFile(problem);
        if (SafeFiles.hasExtension(file, "java")) {
            return Library.codeOf(file, problem.setup());
        }
        if (selection.flags().containsKey(Setting.LIBRARY)) {
            throw new UserInputException(file, "--library is Java-only; run without it");
        }
        return Languages.readSolution(file)
                .orElseThrow(() -> new UserInputException(file, "is not in a supported language"));
    }

    /** For a {@code feature} that is Java-only. */
    Path javaSolution(Problem problem, String feature) throws IOException {
        Path file = solutionFile(problem);
        if (!SafeFiles.hasExtension(file, "java")) {
            throw new UserInputException(file, feature + " is Java-only; judge run, exec and stress take this file");
        }
        return file;
    }

    /**
     * Performs a task on each problem. If there are several, an error in one does not stop the rest.
     *
     * @return the error of each problem that had one, by the problem's name
     */
    Map<String, String> forEach(Progress progress, Task task) throws IOException, CompileError {
        Map<String, String> refused = new LinkedHashMap<>();
        List<Path> origins = origins();
        for (Path origin : origins) {
            try {
                task.perform(TimeLimits.infer(session, read(origin)).requireCases());
            } catch (UserInputException | IOException e) {
                if (origins.size() == 1) {
                    throw e;
                }
                refused.put(SafeFiles.name(origin), UserInputException.messageOf(e));
                progress.refused(UserInputException.messageOf(e));
            }
        }
        return refused;
    }

    /** Judges a solution, and tells {@code progress} about it. */
    RunResult judge(Problem problem, SourceCode solution, Judge.Mode mode, Progress progress) throws IOException {
        return judge(problem, solution, mode, Detail.SHORT, progress);
    }

    RunResult judge(Problem problem, SourceCode solution, Judge.Mode mode, Detail detail, Progress progress)
            throws IOException {
        progress.started(problem, solution.path());
        RunResult run = Judge.run(session, problem, solution, mode, detail, progress);
        progress.finished(run);
        return run;
    }
}
