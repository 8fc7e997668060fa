package prejudge.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import prejudge.grade.Judge;
import prejudge.grade.Verdict;
import prejudge.problem.Problem;
import prejudge.problem.load.ProblemLoader;
import prejudge.problem.load.Setting;
import prejudge.problem.load.Settings;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.process.Session;

/** Measures each pruning rule: the solution against a copy of itself without that rule. */
final class PruningRules {
    private static final int GIVE_UP_SECONDS = 10;
    private static final String BOUNCE_CASES =
            "{max-annealed,max-hardest-known,max-slow-for-clashes,max-twelve-slowest}";

    /** Replacing {@code text} takes the rule out, and leaves the answers right. */
    record Rule(String solution, String name, String cases, String text, String replacement) {
        Source removed(Path root) throws IOException {
            Source source = Source.read(root.resolve("solution").resolve(solution + ".java"));
            if (!source.text().contains(text)) {
                throw new IllegalStateException(solution + " no longer has the text of its rule '" + name + "'");
            }
            return new Source(source.name(), source.text().replace(text, replacement));
        }
    }

    static final List<Rule> RULES = List.of(
            new Rule("AWordGame", "one word left", "max-*", "if (next[first] == NONE) {", "if (false) {"),
            new Rule("Bounce", "resolveClashes", "max-one-gap", "allowance = turn;", "allowance = -1;"),
            new Rule("Bounce", "extend", BOUNCE_CASES, "allowance = EXTEND_SHARE * turn;", "allowance = -1;"),
            new Rule("Bounce", "memory", BOUNCE_CASES, "searched.put(state, all);", ""),
            new Rule("Bounce", "symmetry", BOUNCE_CASES, " && known.compareTo(reverse(known)) <= 0", ""),
            new Rule("Bounce", "fail first", BOUNCE_CASES, "(splitScore[tile] + 1)", "1"),
            new Rule("Sudominoku", "fail first", "max-*", "choices < fewest", "scarcest < 0"),
            new Rule("Sudominoku", "one cell for a digit", "max-*", "onlyHere != 0 ? onlyHere : ~known", "~known"),
            new Rule(
                    "Cubes",
                    "fail first",
                    "{max,slow}-*",
                    "if (score < bestScore) {",
                    "if (bestScore == Integer.MAX_VALUE) {"),
            new Rule(
                    "Hex",
                    "counting",
                    "{max,slow}-*",
                    "digitsLeft < operatorsLeft || digitsLeft > 2 * operatorsLeft",
                    "false"));

    private PruningRules() {}

    static void measure(Session session) throws IOException, RunnerException {
        for (Rule rule : RULES) {
            Path folder = Benchmarks.root()
                    .resolve("testdata")
                    .resolve(rule.solution().toLowerCase(Locale.ROOT));
            Source without = rule.removed(Benchmarks.root());
            double with = SolverBenchmark.millis(Searches.solution(rule.solution()), folder, rule.cases());
            System.out.printf("%-11s %-29s with %8.3f ms, ", rule.solution(), rule.name(), with);
            Problem withLongLimit = ProblemLoader.load(
                    folder,
                    Settings.of(Map.of(Setting.TIME_LIMIT, Integer.toString(GIVE_UP_SECONDS))),
                    session::newFolder);
            if (Judge.run(
                                    session,
                                    withLongLimit.select(rule.cases()),
                                    JavaLanguage.code(Path.of(without.name()), List.of(without)),
                                    Judge.Mode.VERDICTS_ONLY,
                                    Judge.Listener.NONE)
                            .verdict()
                    == Verdict.TLE) {
                System.out.printf("without it a case takes over %d s%n", GIVE_UP_SECONDS);
            } else {
                double ms = SolverBenchmark.millis(
                        Files.writeString(session.newFolder().resolve(without.name()), without.text()),
                        folder,
                        rule.cases());
                System.out.printf("without %9.3f ms: %.1fx%n", ms, ms / with);
            }
        }
    }
}
