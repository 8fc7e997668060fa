package prejudge.run.lang.external;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prejudge.run.lang.Cache;
import prejudge.run.lang.SourcePlace;

/** A C or C++ program as the compiler sees it, with every file that it includes. */
record Preprocessed(String text) {
    /** Group 1 is the file that the next lines come from. Group 2 has a 3 for a system header. */
    private static final Pattern LINE_MARKER = Pattern.compile("(?m)^# \\d+ \"(.*)\"([ \\d]*)$");

    private static final Pattern OPTIMIZE = Pattern.compile(
            "^#pragma\\s+GCC\\s+optimize|(\\b__attribute(__)?\\s*\\(\\s*\\(|\\[\\[)[^;{]*\\b(__)?optimize(__)?\\s*\\(\\s*[\"\\d]");

    /** The compiler treats a header in one of these folders as a system header. */
    private static final List<String> INCLUDE_VARIABLES = List.of("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");

    /** The same for the same program in any folder, because a zip is unpacked in a new one each time. */
    String digest(Path folder) {
        String placeless = LINE_MARKER
                .matcher(text)
                .replaceAll(marker -> Matcher.quoteReplacement(marker.group().replaceFirst("\".*[/\\\\]", "")));
        return Cache.digest(placeless.replace(folder.toString(), ""));
    }

    /** The included files that are neither submitted nor installed on the system. A submitted file has a relative name. */
    List<String> foreignHeaders() {
        List<String> ownFolders = INCLUDE_VARIABLES.stream()
                .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                .flatMap(folders -> Stream.of(folders.split(File.pathSeparator)))
                .filter(folder -> !folder.isEmpty())
                .toList();
        return LINE_MARKER
                .matcher(text)
                .results()
                .filter(marker -> marker.group(2).startsWith(" 1"))
                .filter(marker -> marker.group(2).contains("3")
                        ? ownFolders.stream().anyMatch(marker.group(1)::startsWith)
                        : new File(marker.group(1)).isAbsolute())
                .map(marker -> marker.group(1))
                .distinct()
                .toList();
    }

    /** The first line of the program's own files that turns on an optimisation. */
    Optional<SourcePlace> optimizePragma() {
        String file = "";
        int line = 0;
        boolean isSystem = false;
        for (String next : text.lines().toList()) {
            Matcher marker = LINE_MARKER.matcher(next);
            line++;
            if (marker.matches()) {
                file = marker.group(1);
                line = Integer.parseInt(next.split(" ", -1)[1]) - 1;
                isSystem = marker.group(2).contains("3");
            } else if (!isSystem && OPTIMIZE.matcher(next).find()) {
                return Optional.of(new SourcePlace(file, line));
            }
        }
        return Optional.empty();
    }
}
