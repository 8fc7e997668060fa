package prejudge.tools.problem;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.grade.CaseResult;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.Glob;
import prejudge.problem.Problem;
import prejudge.problem.load.ConfigValue;
import prejudge.problem.load.Yaml;

/**
 * Every case must get a {@code permitted} verdict, and at least one case must get a {@code required} one.
 *
 * @param mayBeTimed false if an inferred time limit must not depend on this rule
 */
record ExpectedVerdicts(Set<Verdict> permitted, Set<Verdict> required, boolean mayBeTimed) {
    static final ExpectedVerdicts ACCEPTED = of("AC", "AC");
    private static final String ANY = "AC WA TLE RTE";
    private static final String USE = "use_for_time_limit";

    private static ExpectedVerdicts of(String permitted, String required) {
        return new ExpectedVerdicts(parse(List.of(permitted.split(" "))), parse(List.of(required.split(" "))), true);
    }

    /** Whether an inferred time limit must be high enough for the submission. */
    boolean setsTimeLimit() {
        return mayBeTimed && !permitted.contains(Verdict.TLE) && !permitted.contains(Verdict.CE);
    }

    private static Set<Verdict> parse(List<String> names) {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        names.forEach(name -> verdicts.add(Verdict.valueOf(name)));
        return verdicts;
    }

    private static @Nullable ExpectedVerdicts ofFolder(String folder, boolean legacy) {
        return switch (folder) {
            case "accepted" -> ACCEPTED;
            case "output_limit" -> of(ANY, "RTE");
            case "wrong_answer", "no_output" -> of("AC WA", "WA");
            case "time_limit_exceeded" -> of(legacy ? "AC WA TLE" : "AC TLE", "TLE");
            case "run_time_error" -> of(legacy ? ANY : "AC RTE", "RTE");
            case "rejected" -> of(ANY, "WA TLE RTE");
            case "brute_force" -> of("AC TLE RTE", "TLE RTE");
            case "compiler_error" -> of("CE", "CE");
            default -> null;
        };
    }

    /** What a tag in Polygon's {@code problem.xml} expects of a solution. Empty for a tag that names no verdict. */
    static Optional<ExpectedVerdicts> ofTag(String tag) {
        return Optional.ofNullable(
                switch (tag) {
                    case "main", "accepted" -> ACCEPTED;
                    case "wrong-answer", "presentation-error" -> of("AC WA", "WA");
                    case "time-limit-exceeded" -> of("AC TLE", "TLE");
                    case "time-limit-exceeded-or-accepted" -> of("AC TLE", "AC TLE");
                    case "time-limit-exceeded-or-memory-limit-exceeded" -> of("AC TLE RTE", "TLE RTE");
                    case "memory-limit-exceeded" -> of("AC RTE", "RTE");
                    case "rejected" -> of(ANY, "WA TLE RTE");
                    default -> null;
                });
    }

    /** What its folder and {@code submissions.yaml} expect of a submission. Empty for an unknown folder. */
    static List<ExpectedVerdicts> of(Problem problem, Yaml rules, String folder, String name) {
        boolean legacy = problem.format() == Problem.Format.ICPC_LEGACY;
        ExpectedVerdicts byFolder = ofFolder(folder, legacy);
        if (byFolder != null && legacy && !byFolder.equals(ACCEPTED)) {
            byFolder = new ExpectedVerdicts(byFolder.permitted, byFolder.required, false);
        }
        List<ExpectedVerdicts> all = new ArrayList<>();
        for (String glob : rules.keys()) {
            Yaml rule = rules.map(glob);
            if (Glob.withinNames(glob).matches(folder + "/" + name)
                    && !Collections.disjoint(rule.keys(), Set.of("permitted", "required", USE))) {
                ExpectedVerdicts base = glob.equals(folder) && byFolder != null ? byFolder : of(ANY, ANY);
                all.addAll(base.changedBy(rule));
                byFolder = glob.equals(folder) ? null : byFolder;
            }
        }
        if (byFolder != null) {
            all.add(byFolder);
        }
        return all;
    }

    private List<ExpectedVerdicts> changedBy(Yaml rule) {
        String use = rule.value(USE).map(ConfigValue::text).orElse("true").toLowerCase(Locale.ROOT);
        ExpectedVerdicts changed = new ExpectedVerdicts(
                read(rule, "permitted", permitted), read(rule, "required", required), !use.equals("false"));
        return switch (use) {
            case "true", "false" -> List.of(changed);
            case "lower" -> List.of(changed, of("AC WA RTE", ANY));
            case "upper" -> List.of(changed, of(ANY, "TLE"));
            default -> throw rule.key(USE).error("'" + use + "' is not valid; give false, lower or upper");
        };
    }

    /** Why the run does not meet one of these expectations, if it does not. */
    static Optional<String> violation(RunResult run, List<ExpectedVerdicts> expectations) {
        return expectations.stream()
                .flatMap(each -> each.violation(run).stream())
                .findFirst();
    }

    private static Set<Verdict> read(Yaml rule, String key, Set<Verdict> otherwise) {
        try {
            return rule.words(key).map(ExpectedVerdicts::parse).orElse(otherwise);
        } catch (IllegalArgumentException e) {
            throw rule.key(key).error("unknown verdict; use AC, WA, TLE or RTE");
        }
    }

    /** The package format counts MLE and OLE as RTE. */
    private Optional<String> violation(RunResult run) {
        if (run.verdict() == Verdict.CE) {
            return permitted.contains(Verdict.CE) ? Optional.empty() : Optional.of("CE: " + run.message());
        }
        boolean met = false;
        for (CaseResult result : run.cases()) {
            Verdict verdict =
                    result.verdict() == Verdict.MLE || result.verdict() == Verdict.OLE ? Verdict.RTE : result.verdict();
            if (verdict != Verdict.RAN && !permitted.contains(verdict)) {
                return Optional.of(result.verdict() + " on " + result.name() + ", but only " + permitted
                        + " is allowed: " + result.message());
            }
            met |= required.contains(verdict) || (result.doubt() != null && required.contains(Verdict.AC));
        }
        return met ? Optional.empty() : Optional.of("no case gives " + required + "; add one that does");
    }
}
