package prejudge.problem.manifest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.problem.Problem;

/**
 * What a package's own file says. The files that it names may be missing, and its programs follow testlib.
 *
 * @param settings by their keys in {@code problem.yaml}
 * @param notCases the files and folders in which no more cases are to be found
 * @param notes what the file says that could change a verdict, but is not used
 */
public record Manifest(
        Path file,
        Problem.Format format,
        Map<String, String> settings,
        Programs programs,
        List<Test> tests,
        Set<Path> notCases,
        List<String> notes) {
    public static final List<String> FILE_NAMES = List.of(PolygonReader.FILE, LibraryCheckerReader.FILE);

    /**
     * The programs of the package.
     *
     * @param cppStandards for each source whose C++ standard is stated, the number of that standard
     */
    public record Programs(
            @Nullable Path checker,
            @Nullable Path interactor,
            List<Path> validators,
            List<Solution> solutions,
            Map<Path, Integer> cppStandards) {}

    /** {@code arguments} tell a testlib program the test's set and group. */
    public record Test(String name, Path input, Path answer, List<String> arguments) {}

    /** {@code tag} is Polygon's name for the expected verdict, and {@code type} its name for the compiler. */
    public record Solution(Path source, String tag, String type) {
        public boolean isPython2() {
            return type.matches("python\\.(pypy)?2.*");
        }
    }

    public static boolean existsIn(Path folder) {
        return FILE_NAMES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    /** For a folder with no such file, the result is empty. */
    public static Manifest read(Path folder) throws IOException {
        if (Files.isRegularFile(folder.resolve(PolygonReader.FILE))) {
            return PolygonReader.read(folder);
        }
        return Files.isRegularFile(folder.resolve(LibraryCheckerReader.FILE))
                ? LibraryCheckerReader.read(folder)
                : empty(folder, List.of());
    }

    static Manifest empty(Path file, List<String> notes) {
        return new Manifest(
                file,
                Problem.Format.PLAIN,
                Map.of(),
                new Programs(null, null, List.of(), List.of(), Map.of()),
                List.of(),
                Set.of(),
                notes);
    }

    public boolean isEmpty() {
        return tests.isEmpty();
    }

    /** The checker or the interactor, which must exist if the package has one. */
    public @Nullable Path existing(@Nullable Path program, String role) {
        if (program != null && !Files.exists(program)) {
            throw new UserInputException(
                    program,
                    "is missing, and it is the package's " + role + "; download the package again, or give --" + role
                            + " FILE");
        }
        return program;
    }

    /** Refuses a package that lacks an input or an answer, because AC on only the other tests would be misleading. */
    public List<Test> existingTests() {
        List<Path> missing = tests.stream()
                .flatMap(test -> Stream.of(test.input(), test.answer()))
                .filter(path -> !Files.isRegularFile(path))
                .toList();
        if (!missing.isEmpty()) {
            String others = missing.size() > 1 ? ", and so are " + (missing.size() - 1) + " more test files" : "";
            String advice = format == Problem.Format.POLYGON
                    ? "download the full package from Polygon, or generate them with doall.sh or doall.bat in the unpacked package"
                    : LibraryCheckerReader.HOW_TO_GENERATE;
            throw new UserInputException(missing.get(0), "is missing" + others + "; " + advice);
        }
        return tests;
    }
}
