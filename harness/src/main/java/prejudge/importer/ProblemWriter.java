package prejudge.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.io.UserInputException;
import prejudge.problem.load.Workspace;

/** Writes drafts as problem folders and stubs. */
public record ProblemWriter(Path problems, Path solutions) {
    /** What was written. An existing solution is kept in place of the stub. */
    public record Written(Path folder, Path solution, boolean solutionKept, int examples) {}

    /** Into {@code into} if given; else the workspace's {@code testdata/} and {@code solution/}; else {@code here}. */
    public static ProblemWriter at(@Nullable Path into, Path here) {
        Path root = into == null ? new Workspace(here).root().orElse(null) : null;
        Path folder = into == null ? here : here.resolve(into);
        return root == null
                ? new ProblemWriter(folder, folder)
                : new ProblemWriter(root.resolve("testdata"), root.resolve("solution"));
    }

    public Written write(NewProblem draft) throws IOException {
        return write(draft, problems.resolve(draft.folderName()));
    }

    /** Numbers the names where another problem has them. Empty when this very problem is there already. */
    Optional<Written> writeBeside(NewProblem draft) throws IOException {
        for (int number = 1; ; number++) {
            NewProblem numbered = number == 1 ? draft : draft.numbered(number);
            Path folder = problems.resolve(draft.folderName() + (number == 1 ? "" : "-" + number));
            if (!Files.exists(folder) && !Files.exists(solutionOf(numbered))) {
                return Optional.of(write(numbered, folder));
            }
            Path yaml = folder.resolve("problem.yaml");
            String url = "source_url: ";
            if (Files.exists(yaml)
                    && !Collections.disjoint(
                            TextFiles.read(yaml, 1 << 20).lines().toList(),
                            draft.yaml()
                                    .lines()
                                    .filter(line -> line.startsWith(url))
                                    .toList())) {
                return Optional.empty();
            }
        }
    }

    private Written write(NewProblem draft, Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserInputException(folder, "already exists, and is left as it is; remove it, or give --into DIR");
        }
        Path solution = solutionOf(draft);
        Files.createDirectories(SafeFiles.parent(solution));
        // Built under a hidden name and then renamed, so that the folder is there whole or not at all.
        Path passing = problems.resolve(
                "." + SafeFiles.name(folder) + "-" + ProcessHandle.current().pid());
        try {
            Files.createDirectories(passing.resolve("data/sample"));
            put(passing.resolve("problem.yaml"), draft.yaml());
            put(passing.resolve("generators/Gen.java"), Templates.generator(draft));
            put(passing.resolve("submissions/accepted/Reference.java"), Templates.reference(draft));
            for (NewProblem.Example example : draft.examples()) {
                put(passing.resolve("data/sample/" + example.name() + ".in"), example.input());
                put(passing.resolve("data/sample/" + example.name() + ".ans"), example.answer());
            }
            Files.move(passing, folder);
        } finally {
            FileUtils.deleteQuietly(passing.toFile());
        }
        boolean kept = Files.exists(solution, LinkOption.NOFOLLOW_LINKS);
        if (!kept) {
            put(solution, Templates.stub(draft));
        }
        return new Written(folder, solution, kept, draft.examples().size());
    }

    private Path solutionOf(NewProblem draft) {
        return solutions.resolve(draft.className() + ".java");
    }

    private static void put(Path file, String text) throws IOException {
        SafeFiles.create(file, text.getBytes(UTF_8));
    }
}
