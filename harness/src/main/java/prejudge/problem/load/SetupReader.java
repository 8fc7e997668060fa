package prejudge.problem.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;
import prejudge.problem.Setup;

/** Reads how a submission is compiled and started. */
final class SetupReader {
    private final Settings settings;
    private final Yaml yaml;

    SetupReader(Settings settings, Yaml yaml) {
        this.settings = settings;
        this.yaml = yaml;
    }

    /** Adds to {@code notes} what makes the run differ from the arena's. */
    Setup read(Arena arena, List<String> notes) {
        int level = value(Setting.LANGUAGE_LEVEL)
                .map(configured ->
                        configured.whole(8, Runtime.version().feature(), " (the levels that this JDK compiles)"))
                .orElse(arena.languageLevel());
        List<String> options = value(Setting.JVM_OPTION)
                .map(configured -> configured.as(SetupReader::jvmOptions))
                .orElse(List.of());
        boolean debug = value(Setting.DEBUG).isPresent();
        if (!options.isEmpty()) {
            notes.add("for Java, your own JVM options are added to the arena's: " + String.join(" ", options));
        }
        if (debug) {
            notes.add("assertions are on and LOCAL is defined, which is not so in the arena");
        }
        if (yaml.keys().contains("libraries")) {
            notes.add("the key 'libraries' is not used; for a folder of your own classes, write 'library'");
        }
        return new Setup(
                arena,
                level,
                className("class"),
                Optional.ofNullable(className("paste_class")).orElse(arena.requiredClass()),
                file(Setting.INPUT_FILE),
                file(Setting.OUTPUT_FILE),
                value(Setting.LIBRARY).map(SetupReader::library).orElse(null),
                options,
                debug,
                yaml.value("extra_time").map(ConfigValue::isTrue).orElse(true));
    }

    private @Nullable String file(Setting setting) {
        return value(setting)
                .map(configured -> configured.as(SetupReader::fileName))
                .orElse(null);
    }

    private Optional<ConfigValue> value(Setting setting) {
        return settings.value(setting, yaml);
    }

    private static Path library(ConfigValue configured) {
        Path folder = configured.existingPath();
        if (!Files.isDirectory(folder)) {
            throw configured.error(UserInputException.show(folder) + " is a file; give the library's folder");
        }
        return folder;
    }

    private static List<String> jvmOptions(String lines) {
        for (String option : lines.lines().toList()) {
            if (!option.startsWith("-") || option.matches("-(cp|classpath|jar|m)|--(class-path|module)(=.*)?")) {
                throw new UserInputException(
                        "'" + option + "' cannot be used as a JVM option; give one such as -Xss256m or -DLOCAL=true");
            }
        }
        return lines.lines().toList();
    }

    private @Nullable String className(String key) {
        ConfigValue name = yaml.value(key).orElse(null);
        if (name != null && !SourceVersion.isName(name.text())) {
            throw name.error("'" + name.text() + "' is not a valid Java class name; use letters and digits");
        }
        return name == null ? null : name.text();
    }

    private static String fileName(String name) {
        if (name.matches("\\.{0,2}|.*[/\\\\:\\x00].*")) {
            throw new UserInputException(
                    "'" + name + "' is not a plain file name; give one such as input.txt, without folders");
        }
        return name;
    }
}
