package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import prejudge.inputs.store.CaseReview;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Settings;
import prejudge.problem.load.SharedFolder;
import prejudge.problem.load.Workspace;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Languages;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.process.Session;
import prejudge.tools.paste.Library;
import prejudge.tools.problem.TimeLimits;

/** Finds and reads the solution and the problems of a {@link Selection}. It owns the command's session. */
final class Opener implements AutoCloseable {
    /** All that it takes to give verdicts on a problem. */
    static final Set<Need> TO_JUDGE = Set.of(Need.values());

    private final Selection selection;
    private final Settings settings;
    private final Workspace workspace;
    private final Workspace.Named named;
    private final Session session;

    /** What a command needs. A part that it does not need may be missing or broken. */
    enum Need {
        /** Without it, a solution may belong to no problem. */
        PROBLEM,
        CASES,
        INTERACTOR,
        /** A limit that is not stated is inferred, which runs the accepted submissions. */
        TIME_LIMIT
    }

    /** What a command does with the problem at one location. */
    interface Task<T> {
        List<Concluded<T>> perform(Path location) throws IOException, CompileError;
    }

    Opener(Selection selection) throws IOException {
        this.selection = selection;
        settings = Settings.read(selection.folder(), selection.flags());
        workspace = new Workspace(selection.folder());
        named = workspace.identify(selection.arguments());
        session = new Session();
    }

    Session session() {
        return session;
    }

    /** The folders or zips of the chosen problems. */
    List<Path> locations() throws IOException {
        return workspace.problems(named);
    }

    Path onlyLocation() throws IOException {
        List<Path> all = locations();
        if (all.size() > 1) {
            throw new UserInputException("this command works on one problem, but there are " + all.size()
                    + "; name one, such as " + SafeFiles.name(all.get(0)));
        }
        return all.get(0);
    }

    /** Performs a task on each problem. If there are several, an error in one does not stop the rest. */
    <T> Results<T> forEach(Progress progress, Task<T> task) throws IOException, CompileError {
        Results<T> results = new Results<>(new ArrayList<>(), new LinkedHashMap<>());
        List<Path> all = locations();
        for (Path location : all) {
            try {
                results.items().addAll(task.perform(location));
            } catch (UserInputException | IOException e) {
                if (all.size() == 1) {
                    throw e;
                }
                results.refused().put(SafeFiles.name(location), UserInputException.messageOf(e));
                progress.refused(UserInputException.messageOf(e));
            }
        }
        return results;
    }

    /** Opens the solution with its only problem. */
    Opened open(Set<Need> needs) throws IOException {
        Path solution = named.solution();
        boolean hasNoProblem = solution != null
                && named.problem() == null
                && workspace.problemOf(solution).isEmpty();
        if (hasNoProblem && !needs.contains(Need.PROBLEM)) {
            Problem empty = problem(Files.createDirectory(session.newFolder().resolve("your input")), needs);
            Opened opened = withSolution(empty);
            return new Opened(session, opened.problem(), opened.solution(), true);
        }
        return withSolution(problem(onlyLocation(), needs));
    }

    /** Reads a problem alone, with its limits as they are stated. */
    Problem problem(Path location, Set<Need> needs) throws IOException {
        if (!needs.contains(Need.CASES) && Files.isDirectory(location)) {
            Problem problem = ProblemLoader.loadWithoutCases(location, settings);
            if (problem.inference() == null || !needs.contains(Need.TIME_LIMIT)) {
                return complete(problem, needs);
            }
        }
        Problem problem = ProblemLoader.load(location, settings, session::newFolder);
        Path solution = named.solution();
        boolean isBeside = solution != null && named.problem() == null && location.equals(SafeFiles.parent(solution));
        return complete(solution != null && isBeside ? SharedFolder.casesOf(solution, problem) : problem, needs);
    }

    private Problem complete(Problem problem, Set<Need> needs) throws IOException {
        if (needs.contains(Need.INTERACTOR)) {
            problem.requireInteractor();
        }
        return needs.contains(Need.TIME_LIMIT) ? TimeLimits.infer(session, problem) : problem;
    }

    /** Adds the solution that was named, or else the problem's own. */
    Opened withSolution(Problem problem) throws IOException {
        if (named.solution() != null) {
            return withSolution(problem, named.solution());
        }
        return withSolution(
                choiceOfSolution(problem).map(problem::withNote).orElse(problem), workspace.solutionOf(problem));
    }

    /** The same, but a Java file is used even if the problem has a newer solution in another language. */
    Opened withJavaSolution(Problem problem) throws IOException {
        List<Path> all = named.solution() != null ? List.of() : workspace.solutionsOf(problem);
        Path java = all.stream().filter(JavaLanguage::isJava).findFirst().orElse(null);
        return java == null || java.equals(all.get(0)) ? withSolution(problem) : withSolution(problem, java);
    }

    Opened withSolution(Problem problem, Path file) throws IOException {
        SourceCode solution = read(file, problem).completedFor(problem);
        Problem reviewed = CaseReview.of(session, solution.language().withOwnLimits(problem), solution);
        return new Opened(session, reviewed, solution, false);
    }

    private SourceCode read(Path file, Problem problem) throws IOException {
        if (JavaLanguage.isJava(file)) {
            return Library.codeOf(file, problem.setup());
        }
        if (selection.flags().values().containsKey(Setting.LIBRARY)) {
            throw new UserInputException(file, "--library is Java-only; run without it");
        }
        return Languages.readSolution(file)
                .orElseThrow(() -> new UserInputException(file, "is not in a supported language"));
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

    /** The file of the solution, without reading it. */
    Optional<Path> solutionFile(Problem problem) throws IOException {
        return named.solution() != null ? Optional.of(named.solution()) : workspace.findSolution(problem);
    }

    @Override
    public void close() {
        session.close();
    }
}
