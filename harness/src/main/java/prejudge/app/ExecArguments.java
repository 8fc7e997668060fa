package prejudge.app;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.io.UserInputException;
import prejudge.io.Zips;
import prejudge.problem.Origin;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;
import prejudge.run.lang.Languages;

/** The arguments of {@code exec}: a solution or a problem or both, and then an input file or the name of a case. */
record ExecArguments(
        Selection selection, @Nullable Path file, @Nullable String caseName) {
    static ExecArguments of(Selection all) {
        List<String> arguments = all.arguments();
        String last = arguments.size() < 2 ? "-" : arguments.get(arguments.size() - 1);
        Path path = all.folder().resolve(last);
        boolean isProblem = Files.isDirectory(path) || Zips.isOne(path);
        if (arguments.size() < 2 || isProblem || Languages.isSource(last)) {
            return new ExecArguments(all, null, null);
        }
        Selection rest = all.with(arguments.subList(0, arguments.size() - 1));
        if (last.equals("-")) {
            return new ExecArguments(rest, null, null);
        }
        return Files.exists(path) ? new ExecArguments(rest, path, null) : new ExecArguments(rest, null, last);
    }

    /** The input that was named, with no answer, or null for stdin. */
    @Nullable
    TestCase input(Problem problem) {
        if (caseName == null) {
            return file == null ? null : problem.newCase(SafeFiles.name(file), file, Origin.GIVEN);
        }
        List<TestCase> exact = problem.cases().stream()
                .filter(test -> test.name().equals(caseName))
                .toList();
        List<TestCase> found = exact.isEmpty()
                ? problem.cases().stream().filter(TestCase.matching(caseName)).toList()
                : exact;
        if (found.isEmpty()) {
            throw notOne("is neither a file nor a case", problem.cases());
        }
        if (found.size() > 1) {
            throw notOne("matches several cases", found);
        }
        return found.get(0).withAnswer(null);
    }

    private UserInputException notOne(String cause, List<TestCase> choices) {
        String names = choices.stream().limit(5).map(TestCase::name).collect(joining(", "));
        return new UserInputException(
                "'" + caseName + "' " + cause + (names.isEmpty() ? "; check the path" : "; give one such as " + names));
    }
}
