package prejudge.report;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import prejudge.bench.BenchResult;
import prejudge.constraints.Constraints;
import prejudge.diagnose.Findings;
import prejudge.judge.CaseResult;
import prejudge.judge.RunResult;
import prejudge.judge.Verdict;
import prejudge.lang.Finding;
import prejudge.problem.Problem;

/** Formats numbers, and makes text from programs and files safe to print. */
final class Formats {
    /** The folder in the suggested command that saves the extreme inputs. */
    static final String EXTREME_FOLDER = "extreme-inputs";

    private Formats() {}

    /**
     * Escapes every control character except the line break and the tab, and the characters that change text direction.
     */
    static String plain(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (char c : text.toCharArray()) {
            boolean hidden = (Character.isISOControl(c) && c != '\n' && c != '\t')
                    || (c >= 0x202a && c <= 0x202e)
                    || (c >= 0x2066 && c <= 0x2069);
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

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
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
                switch (solution.substring(solution.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                    case "c" -> "C";
                    case "cc", "cpp", "cxx", "c++" -> "C++";
                    case "py", "py3" -> "Python";
                    default -> "Java " + problem.setup().languageLevel();
                };
        boolean anyCase =
                problem.isByComparison() && !problem.options().comparison().caseSensitive();
        return problem.setup().arena() + ", " + language + ", "
                + problem.limits().time() + ", " + problem.limits().memoryMb() + " MB"
                + (anyCase ? ", letter case ignored" : "");
    }

    /** A command as it can be typed into this system's shell. */
    static String quoted(List<String> words) {
        boolean posix = File.separatorChar == '/';
        return words.stream()
                .map(word -> word.matches(posix ? "[\\w./=+-]+" : "[\\w./:\\\\-]+")
                        ? word
                        : posix ? "'" + word.replace("'", "'\\''") + "'" : '"' + word + '"')
                .map(Formats::oneLine)
                .collect(joining(" "));
    }

    /** Such as {@code worst of 3 cold JVM runs 12 ms of 2 s, headroom 167x}. */
    static String gate(BenchResult bench) {
        CaseResult failure = bench.failure();
        if (failure != null) {
            return bench.failedOnExtreme()
                    ? "the stored cases pass, but " + failure.name() + " from the constraints does not"
                    : "case " + oneLine(failure.name()) + " passed once, but not when it was run again";
        }
        if (!bench.beyondSamples()) {
            Constraints constraints = bench.problem().constraints();
            return (bench.warnings().isEmpty() ? "only the samples were checked" : "only the samples are sure to pass")
                    + ", so the time limit is not confirmed; to check large inputs, "
                    + (constraints == null
                            ? "add constraints to problem.yaml"
                            : constraints.unchecked().isEmpty()
                                    ? "fix what is noted above"
                                    : "rewrite the ? lines as rules, or add an input validator")
                    + " (see docs/constraints.md)";
        }
        return "worst of " + bench.coldRuns() + " cold JVM runs " + millis(bench.slowestMs()) + " of "
                + bench.problem().limits().time() + ", headroom " + number(bench.headroom()) + "x"
                + (bench.extremeInputs() > 0 && bench.warnings().isEmpty()
                        ? "; " + count(bench.extremeInputs(), "extreme input") + " ran inside the limits"
                        : "");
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
        StringJoiner counts = new StringJoiner(", ");
        for (Verdict verdict : Verdict.values()) {
            if (run.count(verdict) > 0) {
                counts.add(run.count(verdict) + " " + verdict);
            }
        }
        CaseResult slowest = run.slowestFirst().get(0);
        return counts + " of " + count(run.cases().size(), "case") + "; slowest " + millis(slowest.timeMs())
                + (slowest.warm() ? " warm" : "") + " of "
                + run.problem().limits().time() + " (" + oneLine(slowest.name()) + ")";
    }
}
