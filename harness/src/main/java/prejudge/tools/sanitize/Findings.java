package prejudge.tools.sanitize;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Finding;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.SourcePlace;
import prejudge.run.process.Session;

/**
 * What the sanitizer found on some cases. Each line of the source is reported once.
 *
 * @param notes about the cases that were not checked to their end
 */
public record Findings(List<Item> items, List<String> notes) {
    /** A finding, with the first case that shows it. */
    public record Item(Finding finding, String caseName) {}

    public static Findings of(Session session, Problem problem, SourceCode solution, List<TestCase> cases)
            throws IOException, CompileError {
        try (Sanitizer sanitizer = Sanitizer.require(session, problem, solution)) {
            return of(sanitizer, cases);
        }
    }

    /** It stops at the first case that does not finish, because the later ones would probably take as long. */
    public static Findings of(Sanitizer sanitizer, List<TestCase> cases) throws IOException {
        List<Item> items = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (int i = 0; i < cases.size() && notes.isEmpty(); i++) {
            String name = cases.get(i).name();
            Sanitizer.Result result = sanitizer.check(cases.get(i));
            result.findings().forEach(finding -> items.add(new Item(finding, name)));
            if (!result.finished()) {
                notes.add(stoppedNote(name) + notRun(cases.size() - i - 1));
            }
        }
        return new Findings(oneForEachLine(items), notes);
    }

    public static String stoppedNote(String caseName) {
        return "the sanitized run of " + caseName + " was stopped before its end";
    }

    public static List<Item> oneForEachLine(List<Item> items) {
        Set<SourcePlace> lines = new HashSet<>();
        return items.stream().filter(item -> lines.add(item.finding().place())).toList();
    }

    private static String notRun(int cases) {
        return switch (cases) {
            case 0 -> "";
            case 1 -> ", and 1 more case was not sanitized";
            default -> ", and " + cases + " more cases were not sanitized";
        };
    }
}
