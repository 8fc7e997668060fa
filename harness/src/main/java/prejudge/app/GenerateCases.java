package prejudge.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import prejudge.grade.Doubts;
import prejudge.inputs.ExtremeInputs;
import prejudge.inputs.ExtremeMaker;
import prejudge.inputs.Jury;
import prejudge.inputs.Kept;
import prejudge.inputs.Validators;
import prejudge.inputs.store.CasePlan;
import prejudge.inputs.store.ExtremeCases;
import prejudge.inputs.store.GeneratedCase;
import prejudge.io.Countdown;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;
import prejudge.run.process.Session;

/** {@code judge gen}. It either succeeds or throws. */
public final class GenerateCases {
    private static final Set<Opener.Need> WITH_CASES = Set.of(Opener.Need.CASES, Opener.Need.INTERACTOR);

    private GenerateCases() {}

    /** Writes cases into the problems. Returns them by the name of their problem. */
    public static Map<String, List<GeneratedCase>> addCases(Selection selection, Progress progress) throws IOException {
        Map<String, List<GeneratedCase>> generated = new LinkedHashMap<>();
        try (Opener opener = new Opener(selection)) {
            List<Path> all = opener.locations();
            List<Path> planned = all.stream().filter(CasePlan::isPlanned).toList();
            for (Path location : planned.isEmpty() ? all : planned) {
                if (!Files.isDirectory(location)) {
                    throw new UserInputException(location, "is not a folder; unpack it first");
                }
                // Planned cases can be written again even if the stored ones are broken.
                Problem problem =
                        opener.problem(location, planned.isEmpty() ? WITH_CASES : Set.of(Opener.Need.INTERACTOR));
                List<GeneratedCase> cases = problem.constraints() == null || CasePlan.isPlanned(problem.folder())
                        ? CasePlan.run(opener.session(), problem)
                        : addExtremes(opener.session(), problem, progress);
                progress.generated(problem.name(), cases);
                generated.put(problem.name(), cases);
            }
        }
        return generated;
    }

    private static List<GeneratedCase> addExtremes(Session session, Problem problem, Progress progress)
            throws IOException {
        try (Jury jury = new Jury(session, problem, null).requireUsable()) {
            return ExtremeCases.addToProblem(session, problem, jury, extremesOf(session, problem, progress));
        }
    }

    /** The cases that an earlier command saved may break constraints that have changed since, so they are left out. */
    private static ExtremeInputs extremesOf(Session session, Problem problem, Progress progress) throws IOException {
        Problem own = ExtremeCases.withoutGenerated(problem);
        try (Validators validators = new Validators(session, problem).requireUsable()) {
            ExtremeInputs extremes = ExtremeMaker.inputsOf(session, own, validators, Kept.NOTHING, Countdown.ENDLESS)
                    .require();
            extremes.notes().forEach(progress::noted);
            return extremes;
        }
    }

    /** Writes the extreme inputs of one problem into a folder, with no answers. */
    public static Map<String, List<GeneratedCase>> saveInputs(Selection selection, Path folder, Progress progress)
            throws IOException {
        try (Opener opener = new Opener(selection)) {
            Problem problem = opener.problem(opener.onlyLocation(), WITH_CASES);
            if (problem.constraints() == null) {
                throw new UserInputException(
                        problem.location(), "has no constraints, which --save needs; add them to its problem.yaml");
            }
            ExtremeInputs extremes = extremesOf(opener.session(), problem, progress);
            List<GeneratedCase> cases =
                    ExtremeCases.saveInputs(extremes, selection.folder().resolve(folder));
            if (!extremes.unchecked().isEmpty()) {
                progress.warned("in each file, " + Doubts.mayBeInvalid(extremes.unchecked()));
            }
            progress.generated(problem.name(), cases);
            return Map.of(problem.name(), cases);
        }
    }
}
