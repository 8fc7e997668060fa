package prejudge.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.check.OutputCheck;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.program.CompileError;
import prejudge.program.JavaProgram;
import prejudge.program.Jvm;
import prejudge.program.Runner;
import prejudge.program.Session;
import prejudge.program.Source;
import prejudge.program.WarmRunner;

/** Judges a solution on all of a problem's cases. */
public final class Judge {
    /** A case that takes longer is timed alone, so that no other can have disturbed it. */
    private static final double LIGHT_MS = 300;

    private static final int MAX_LANES = 8;

    private final Session session;
    private final Problem problem;
    private final JavaProgram program;
    private final OutputCheck check;
    private final Listener listener;
    private final List<TestCase> cases;
    private final AtomicReferenceArray<@Nullable CaseResult> results;
    private final double lightMs;
    private int announced;

    /** Hears of a run as it goes. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void began(Problem problem, String solution) {}

        default void warned(String warning) {}

        /** Called in the order of the cases. */
        default void judged(CaseResult result) {}

        /** The slowest warm case, judged again in a fresh JVM. */
        default void retimed(CaseResult result) {}
    }

    private Judge(Session session, Problem problem, JavaProgram program, OutputCheck check, Listener listener) {
        this.session = session;
        this.problem = problem;
        this.program = program;
        this.check = check;
        this.listener = listener;
        cases = problem.cases();
        results = new AtomicReferenceArray<>(cases.size());
        lightMs = problem.checking().interactor() == null ? Math.min(LIGHT_MS, Deadline.clearMs(problem)) : 0;
    }

    /** The first source is the solution. With {@code fast}, cases run in a warm JVM where that cannot matter. */
    public static RunResult run(Session session, Problem problem, List<Source> sources, boolean fast, Listener listener)
            throws IOException {
        String name = sources.get(0).name();
        listener.began(problem.requireCases(), name);
        boolean mayBeWarm = fast && problem.checking().interactor() == null;
        try (WarmRunner booting = mayBeWarm ? WarmRunner.booting(session, Jvm.of(problem)) : null) {
            Submission submission = Submission.compile(session, problem, sources);
            List<String> warnings = new ArrayList<>(submission.warnings());
            JavaProgram program = submission.program();
            WarmRunner worker = booting == null ? null : program.warm(booting).orElse(null);
            if (fast && worker == null) {
                warnings.add(whyFresh(program));
            }
            warnings.forEach(listener::warned);
            try (OutputCheck check = new OutputCheck(session, problem)) {
                return new RunResult(
                        problem,
                        name,
                        new Judge(session, problem, program, check, listener).judgeAll(worker),
                        warnings,
                        null,
                        "");
            }
        } catch (CompileError e) {
            return new RunResult(problem, name, List.of(), List.of(), Verdict.CE, e.getMessage());
        }
    }

    /** Why a program gets no warm JVM. */
    public static String whyFresh(JavaProgram program) {
        return "each case runs in a fresh JVM, since a shared one cannot isolate "
                + program.isolation().obstacle().orElse("this run");
    }

    private List<CaseResult> judgeAll(@Nullable WarmRunner worker) throws IOException {
        try (Lane alone = lane(program.fresh(), Deadline.ofArena(problem))) {
            if (worker == null) {
                judgeFresh(alone);
            } else {
                judgeWarm(worker, alone);
            }
        }
        return IntStream.range(0, cases.size())
                .mapToObj(index -> requireNonNull(results.get(index)))
                .toList();
    }

    private void judgeWarm(WarmRunner worker, Lane alone) throws IOException {
        double clearMs = Deadline.clearMs(problem);
        try (Lane warm = lane(worker, Deadline.after(clearMs / 1000));
                Slowest slowest = new Slowest(cases, lightLane(program.fresh()), lightMs)) {
            for (int i = 0; i < cases.size(); i++) {
                CaseResult result = clearMs > 0 ? warm.judge(cases.get(i)) : null;
                if (result == null || !result.verdict().isClean() || result.timeMs() > clearMs) {
                    slowest.awaitIdle();
                    result = alone.judge(cases.get(i));
                } else {
                    slowest.offer(i, result.timeMs());
                }
                settle(i, result);
            }
            Map<Integer, CaseResult> fresh = slowest.retime(alone);
            fresh.forEach(this::replace);
            // Once one warm pass has proved wrong, no other is trusted.
            boolean trusted =
                    fresh.values().stream().allMatch(result -> result.verdict().isClean());
            for (int i = 0; !trusted && i < cases.size(); i++) {
                if (requireNonNull(results.get(i)).warm()) {
                    replace(i, alone.judge(cases.get(i)));
                }
            }
        }
    }

    private void replace(int index, CaseResult fresh) {
        results.set(index, fresh);
        listener.retimed(fresh);
    }

    /** Runs cases side by side for as long as they are light, and alone for as long as they are not. */
    private void judgeFresh(Lane alone) throws IOException {
        boolean light = lightMs > 0;
        boolean sprint = true;
        int untried = 0;
        while (announced < cases.size()) {
            if (light && announced >= untried) {
                untried = judgeSideBySide(sprint);
            } else {
                CaseResult result = alone.judge(cases.get(announced));
                light = lightMs > 0 && result.timeMs() <= lightMs * 0.8;
                // A sprint settles no failure, so once there is one to settle, sprinting only means running twice.
                sprint &= !light && result.verdict().isClean();
                settle(announced, result);
            }
        }
    }

    /** Returns the index of the first case that was not tried. */
    private int judgeSideBySide(boolean sprint) throws IOException {
        int cores = Math.min(MAX_LANES, Runtime.getRuntime().availableProcessors());
        int left = cases.size() - announced;
        // One case more than there are cores is better squeezed in than given a round of its own.
        int width = left <= cores + 1 ? left : cores;
        AtomicInteger next = new AtomicInteger(announced);
        AtomicBoolean going = new AtomicBoolean(true);
        try (Background background = new Background(width)) {
            List<Future<Boolean>> tasks = new ArrayList<>();
            for (int i = 0; i < width; i++) {
                tasks.add(background.start(() -> takeCases(sprint, next, going)));
            }
            for (Future<Boolean> task : tasks) {
                Background.await(task);
            }
        }
        return next.get();
    }

    private boolean takeCases(boolean sprint, AtomicInteger next, AtomicBoolean going) throws IOException {
        try (Lane lane = lightLane(sprint ? program.sprinting() : program.fresh())) {
            for (int i; going.get() && (i = next.getAndIncrement()) < cases.size(); ) {
                CaseResult result = lane.judge(cases.get(i));
                Verdict verdict = result.verdict();
                if (result.timeMs() <= lightMs
                        && (verdict.isClean() || (!sprint && (verdict == Verdict.WA || verdict == Verdict.RTE)))) {
                    settle(i, result);
                } else {
                    going.set(false);
                }
            }
        }
        return true;
    }

    private synchronized void settle(int index, CaseResult result) {
        results.set(index, result);
        for (; announced < cases.size() && results.get(announced) != null; announced++) {
            listener.judged(requireNonNull(results.get(announced)));
        }
    }

    private Lane lightLane(Runner runner) {
        return lane(runner, new Deadline(lightMs / 1000, lightMs / 1000 + 0.2));
    }

    private Lane lane(Runner runner, Deadline deadline) {
        return new Lane(session, problem, check, runner, deadline);
    }
}
