package prejudge.inputs.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prejudge.inputs.ReferenceFinder;
import prejudge.io.SafeFiles;
import prejudge.io.TextFiles;
import prejudge.problem.Problem;
import prejudge.problem.TestCase;

/**
 * Where the input and the answer of a saved case come from. It is kept in the case's {@code .desc} file.
 *
 * @param reference null unless a reference gave the answer that the case still has
 * @param checksum of the files that could be the reference at that time
 */
record Provenance(boolean isFromConstraints, @Nullable Path reference, String checksum) {
    private static final String HEADING = "Saved by Prejudge. It uses these lines to keep the case up to date.";
    private static final int MAX_BYTES = 8192;

    /** Empty if the case has no such file. */
    static Optional<Provenance> read(TestCase test) throws IOException {
        Path file = fileOf(test.input());
        String text = Files.isRegularFile(file) ? TextFiles.head(file, MAX_BYTES) : "";
        if (!text.startsWith(HEADING)) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>();
        text.lines()
                .map(line -> line.strip().split(": ", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> values.put(parts[0], parts[1]));
        String reference = values.get("reference");
        // An answer that the user has edited is the user's own.
        boolean isUnedited =
                test.answer() != null && checksumOf(List.of(test.answer())).equals(values.get("answer checksum"));
        return Optional.of(new Provenance(
                "constraints".equals(values.get("input")),
                reference != null && isUnedited
                        ? file.resolveSibling(reference).toAbsolutePath().normalize()
                        : null,
                values.getOrDefault("reference checksum", "")));
    }

    /** For an answer that {@code reference} gives now, or for another answer if it is null. */
    static Provenance now(boolean isFromConstraints, @Nullable Path reference, Problem problem, Path solution)
            throws IOException {
        if (reference == null) {
            return new Provenance(isFromConstraints, null, "");
        }
        List<Path> files = new ArrayList<>(ReferenceFinder.candidateFiles(problem, solution));
        files.addAll(SafeFiles.filesBelow(reference));
        return new Provenance(isFromConstraints, reference.toAbsolutePath().normalize(), checksumOf(files));
    }

    /** A description that somebody else wrote is kept. */
    void write(TestCase test) throws IOException {
        Path file = fileOf(test.input());
        if (Files.exists(file) && read(test).isEmpty()) {
            return;
        }
        String text = HEADING + "\ninput: " + (isFromConstraints ? "constraints" : "other") + "\n";
        if (reference != null && test.answer() != null) {
            Path folder = SafeFiles.parent(file);
            Path shown =
                    Objects.equals(folder.getRoot(), reference.getRoot()) ? folder.relativize(reference) : reference;
            text += "reference: " + FilenameUtils.separatorsToUnix(shown.toString()) + "\nreference checksum: "
                    + checksum + "\nanswer checksum: " + checksumOf(List.of(test.answer())) + "\n";
        }
        SafeFiles.replace(file, text.getBytes(UTF_8));
    }

    private static Path fileOf(Path input) {
        return input.resolveSibling(SafeFiles.stem(input) + ".desc");
    }

    /** It depends only on the set of texts, so a project can be moved, or get other line ends. */
    private static String checksumOf(List<Path> files) throws IOException {
        Set<Long> checksums = new HashSet<>();
        for (Path file : files) {
            try (CheckedInputStream text = new CheckedInputStream(TextFiles.open(file), new CRC32())) {
                IOUtils.consume(text);
                checksums.add(text.getChecksum().getValue());
            }
        }
        return Long.toHexString(checksums.stream().mapToLong(Long::longValue).sum());
    }
}
