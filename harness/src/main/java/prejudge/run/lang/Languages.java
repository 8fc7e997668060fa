package prejudge.run.lang;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import prejudge.io.SafeFiles;

/** Finds the language of a program. */
public final class Languages {
    private static final List<Language> ALL =
            ServiceLoader.load(Language.class, Language.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private Languages() {}

    /** Empty if the program is in no supported language. */
    public static Optional<SourceCode> read(Path path) throws IOException {
        return read(path, ALL);
    }

    /** Empty if the program is in no language whose solutions can be judged. A folder with a Java file is Java. */
    public static Optional<SourceCode> readSolution(Path path) throws IOException {
        return read(
                path,
                ALL.stream()
                        .filter(language -> !language.extensions().isEmpty())
                        .sorted(Comparator.comparing(Language::kind))
                        .toList());
    }

    private static Optional<SourceCode> read(Path path, List<Language> languages) throws IOException {
        for (Language language : languages) {
            Optional<SourceCode> code = language.read(path);
            if (code.isPresent()) {
                return code;
            }
        }
        return Optional.empty();
    }

    /** Such as {@code C, C++, Python, Java}. */
    public static String names() {
        return ALL.stream().map(Language::name).filter(name -> !name.isEmpty()).collect(joining(", "));
    }

    /** The language of a source file, by its name. */
    public static Optional<Language> ofFile(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return ALL.stream()
                .filter(language ->
                        language.extensions().stream().anyMatch(extension -> lowerCase.endsWith("." + extension)))
                .findFirst();
    }

    public static boolean isSource(String name) {
        return ofFile(name).isPresent();
    }

    /** Whether this is a source file that needs only the JDK. */
    public static boolean isBuiltIn(Path file) {
        return kindOf(file) == Language.Kind.BUILT_IN;
    }

    /** A folder or an unknown file counts as compiled. */
    public static Language.Kind kindOf(Path file) {
        return ofFile(SafeFiles.name(file)).map(Language::kind).orElse(Language.Kind.COMPILED);
    }
}
