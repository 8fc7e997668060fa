package prejudge.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.StringJoiner;
import prejudge.grade.CaseResult;
import prejudge.grade.Headroom;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.Platform;
import prejudge.io.Words;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.run.lang.Finding;
import prejudge.run.lang.Languages;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.tools.bench.BenchResult;
import prejudge.tools.sanitize.Findings;
import prejudge.verify.Failure;
import prejudge.verify.Verification;
import prejudge.verify.checks.TimeLimitCheck;

/** Formats numbers, and makes text from programs and files safe to print. */
final class Formats {

    private Formats() {}

    /**
     * Escapes every control character except the line break and the tab, and the characters that change text direction.
     */
    static String plain(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (char c : text.toCharArray()) {
            boolean changesDirection = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            boolean hidden = changesDirection || (Character.isISOControl(c) && c != '\n' && c != '\t');
            out.append(hidden ? String.format("\\u%04x", (int) c) : c);
        }
        return out.toString();
    }

    static String oneLine(String text) {
        return plain(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    static String millis(double ms) {
        long tenths = Math.round(ms * 10);
        return (tenths < 100 ? tenths / 10 + "." + tenths % 10 : Long.toString(Math.round(ms))) + " ms";
    }

    static String megabytes(long kb) {
        return kb < 0 ? "" : Math.round(kb / 1024.0) + " MB";
    }

    /** Three significant digits. */
    static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString()
                : "?";
    }

    static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Such as {@code topcoder, Java 8, 2 s, 256 MB}. {@code solution} is a file name, which gives the language. */
    static String conditions(Problem problem, String solution) {
        String language =
                Languages.ofFile(solution).orElseGet(JavaLanguage::new).heading(solution, problem);
        boolean anyCase =
                problem.isByComparison() && !problem.options().comparison().caseSensitive();
        return problem.setup().arena() + ", " + language + ", "
                + problem.limits().time() + ", " + problem.limits().memoryMb() + " MB"
                + (anyCase ? ", letter case ignored" : "")
                + (problem.checking().anyOrder() ? ", outer list in any order" : "");
    }

    /** A command as it can be typed into this system's shell. */
    static String quoted(List<String> words) {
        return words.stream().map(Formats::quoted).map(Formats::oneLine).collect(joining(" "));
    }

    private static String quoted(String word) {
        if (Platform.WINDOWS) {
            return word.matches("[\\w./:\\\\-]+") ? word : '"' + word + '"';
        }
        return word.matches("[\\w./=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Why the runs do not confirm the time limit. Empty if they do. */
    static String timeLimitDoubt(Verification all) {
        Failure failure = all.failure().orElse(null);
        if (failure != null) {
            String name = oneLine(failure.result().name());
            return failure.check().equals(TimeLimitCheck.NAME)
                    ? "case " + name + " passed once, but not when it was run again"
                    : "the stored cases pass, but the generated input " + name + " does not";
        }
        if (all.coverage().hasLimits()) {
            return "";
        }
        String remedy = all.problem().promises().isEmpty()
                ? "follow the note"
                : "rewrite the ? lines as rules, or add an input validator";
        if (all.problem().constraints() == null && largeInputsOf(all) == 0) {
            remedy = "add constraints to problem.yaml";
        }
        return "only the samples were checked, so the time limit is not confirmed; to check large inputs, " + remedy
                + " (see docs/constraints.md)";
    }

    static long largeInputsOf(Verification all) {
        return all.runs().stream()
                .filter(run -> run.origin().isLarge())
                .map(run -> run.test().name())
                .distinct()
                .count();
    }

    /** Such as {@code worst of 3 cold JVM runs 12 ms of 2 s, headroom 167x}. */
    static String timeLimitCheck(Verification all, BenchResult bench) {
        if (!timeLimitDoubt(all).isEmpty()) {
            return timeLimitDoubt(all);
        }
        long extremes = all.unconfirmed().isEmpty() ? largeInputsOf(all) : 0;
        Limits limits = all.problem().limits();
        return "worst of " + bench.coldRuns() + " cold JVM runs " + millis(bench.slowestMs()) + " of " + limits.time()
                + ", headroom " + number(limits.millis() / bench.slowestMs()) + "x"
                + (extremes > 0 ? "; " + Words.count(extremes, "extreme input") + " ran inside the limits" : "");
    }

    /** Such as {@code slowest 410 ms of 2 s, most memory 61 MB of 256 MB}. Where only the heap is limited, no limit is named. */
    static String usage(Headroom headroom) {
        Problem problem = headroom.problem();
        String limit = problem.setup().arena().has(Arena.Trait.LIMITS_PROCESS_MEMORY)
                ? " of " + problem.limits().memoryMb() + " MB"
                : "";
        return "slowest " + millis(headroom.timeMs()) + " of "
                + problem.limits().time()
                + (headroom.memoryKb() < 0 ? "" : ", most memory " + megabytes(headroom.memoryKb()) + limit);
    }

    /** Such as {@code Main.java:7: `n * n` overflows int: 100000 * 100000 (case max-high)}. */
    static String finding(Findings.Item item) {
        return finding(item.finding()) + " (case " + item.caseName() + ")";
    }

    static String finding(Finding finding) {
        return finding.file() + ":" + finding.line() + ": " + finding.message();
    }

    /** Such as {@code 27 AC, 3 WA of 30 cases; slowest 12 ms of 2 s (secret/large)}. */
    static String summary(RunResult run) {
        if (run.cases().isEmpty()) {
            return "no case was run";
        }
        CaseResult slowest = run.slowestFirst().get(0);
        return counts(run) + "; slowest " + millis(slowest.timeMs()) + (slowest.warm() ? " warm" : "") + " of "
                + run.problem().limits().time() + " (" + oneLine(slowest.name()) + ")";
    }

    /** Such as {@code 27 AC, 3 WA of 30 cases}. */
    static String counts(RunResult run) {
        StringJoiner counts = new StringJoiner(", ");
        for (Verdict verdict : Verdict.values()) {
            if (run.count(verdict) > 0) {
                counts.add(run.count(verdict) + " " + verdict);
            }
        }
        return counts + " of " + Words.count(run.cases().size(), "case");
    }
}
