package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import prejudge.io.SafeFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/** A folder with the solutions and the cases of several problems, such as {@code A.java} with {@code A_1.in}. */
public final class SharedFolder {
    private static final String LABEL = "[A-Za-z]\\d?";

    private SharedFolder() {}

    /** Leaves out the cases that are named after another solution or another letter, with a note. */
    public static Problem casesOf(Path solution, Problem problem) throws IOException {
        String own = SafeFiles.stem(solution);
        List<String> stems = stemsBeside(solution);
        Map<Boolean, List<TestCase>> isOthers = problem.cases().stream()
                .collect(Collectors.partitioningBy(test -> ownerOf(test.name(), stems)
                        .filter(owner -> !owner.equalsIgnoreCase(own))
                        .isPresent()));
        List<TestCase> others = isOthers.getOrDefault(true, List.of());
        if (others.isEmpty() || prefixOf(solution, problem).isEmpty()) {
            return problem;
        }
        return problem.withCases(isOthers.getOrDefault(false, List.of()))
                .withNote("left out " + others.get(0).name()
                        + (others.size() > 1 ? " and " + (others.size() - 1) + " more" : "")
                        + ", named after other problems; to use every case, give the folder as an argument");
    }

    /** What the name of a new case beside this solution must start with. Empty if the folder is not shared. */
    public static String prefixOf(Path solution, Problem problem) throws IOException {
        String own = SafeFiles.stem(solution);
        List<String> stems = stemsBeside(solution);
        Set<String> owners = problem.cases().stream()
                .flatMap(test -> ownerOf(test.name(), stems).stream())
                .collect(Collectors.toSet());
        boolean hasSeveralOwners = owners.stream().filter(stems::contains).count() > 1;
        boolean namesItsCases = CphProblem.isOne(problem.location()) || own.matches(LABEL) || owners.contains(own);
        boolean isShared =
                (namesItsCases || hasSeveralOwners) && !Files.exists(solution.resolveSibling("problem.yaml"));
        return isShared ? own + "_" : "";
    }

    static boolean isNamedAfter(Path solution, String caseName) throws IOException {
        return ownerOf(caseName, stemsBeside(solution))
                .filter(SafeFiles.stem(solution)::equalsIgnoreCase)
                .isPresent();
    }

    /** The longest name of a source file that the case's name starts with, or else a letter such as the C of C_1. */
    private static Optional<String> ownerOf(String caseName, List<String> stems) {
        String name = FilenameUtils.getName(caseName);
        return stems.stream()
                .filter(stem -> name.matches("(?i)" + Pattern.quote(stem) + "([-_. \\d].*)?"))
                .max(Comparator.comparing(String::length))
                .or(() -> Optional.of(name)
                        .filter(text -> text.matches("[A-Z]\\d?[_.].+"))
                        .map(text -> text.split("[_.]", 2)[0]));
    }

    private static List<String> stemsBeside(Path solution) throws IOException {
        return Sources.in(SafeFiles.parent(solution)).stream()
                .map(SafeFiles::stem)
                .toList();
    }
}
