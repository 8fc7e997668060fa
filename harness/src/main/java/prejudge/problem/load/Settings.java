package prejudge.problem.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.io.UserInputException;
import prejudge.problem.manifest.Manifest;

/**
 * Where a problem's settings come from. A flag overrides {@code problem.yaml}, which overrides a package's own file, which
 * overrides the user's {@code prejudge.yaml}.
 */
public record Settings(Flags flags, Yaml problem, Map<String, ConfigValue> ofPackage, Yaml user) {
    private static final String FILE = "prejudge.yaml";
    private static final Yaml EMPTY = new Yaml(Path.of(FILE));

    public static final Settings NONE = of(Map.of());

    public static Settings of(Map<Setting<?>, String> flags) {
        return new Settings(Flags.of(flags), EMPTY, Map.of(), EMPTY);
    }

    /** The flags, and the {@code prejudge.yaml} that applies in this folder. */
    public static Settings read(Path here, Flags flags) throws IOException {
        List<Path> files = userFiles(here);
        Yaml user =
                Yaml.read(files.get(files.size() - 1)).allowOnly("template library arena language_level jvm_options");
        return new Settings(flags, EMPTY, Map.of(), user);
    }

    /** The places where {@code prejudge.yaml} is looked for: this folder and those above it, up to the first that has one. */
    public static List<Path> userFiles(Path here) {
        List<Path> files = new ArrayList<>();
        for (Path folder = here.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            files.add(folder.resolve(FILE));
            if (Files.exists(folder.resolve(FILE))) {
                break;
            }
        }
        return files;
    }

    /** Adds the files of one problem. */
    Settings with(Yaml problemYaml, Manifest manifest) {
        Map<String, ConfigValue> values = new HashMap<>();
        manifest.settings()
                .forEach((key, text) ->
                        values.put(key, new ConfigValue(text, UserInputException.show(manifest.file()), Path.of(""))));
        return new Settings(flags, problemYaml, values, user);
    }

    public Optional<Path> template() {
        return user.value("template").map(ConfigValue::existingPath);
    }

    public <T> Optional<T> get(Setting<T> setting) {
        return asWritten(setting).map(setting.reader());
    }

    Optional<ConfigValue> asWritten(Setting<?> setting) {
        return Optional.ofNullable(flags.values().get(setting))
                .map(text -> new ConfigValue(text, setting.flag(), Path.of("")))
                .or(() -> valueIn(problem, setting.key()))
                .or(() -> Optional.ofNullable(ofPackage.get(setting.key())))
                .or(() -> valueIn(user, setting.key()));
    }

    private static Optional<ConfigValue> valueIn(Yaml yaml, String key) {
        String[] parts = key.split("\\.");
        return parts.length == 1 ? yaml.value(key) : yaml.map(parts[0]).value(parts[1]);
    }

    List<String> jvmOptions() {
        if (!flags.jvmOptions().isEmpty()) {
            return checked(flags.jvmOptions(), new ConfigValue("", "--jvm-option", Path.of("")));
        }
        for (Yaml yaml : List.of(problem, user)) {
            if (yaml.words("jvm_options").isPresent()) {
                return checked(yaml.words("jvm_options").orElseThrow(), yaml.key("jvm_options"));
            }
        }
        return List.of();
    }

    private static List<String> checked(List<String> options, ConfigValue place) {
        for (String option : options) {
            if (!option.startsWith("-") || option.matches("-(cp|classpath|jar|m)|--(class-path|module)(=.*)?")) {
                throw place.error(
                        "'" + option + "' cannot be used as a JVM option; give one such as -Xss256m or -DLOCAL=true");
            }
        }
        return options;
    }
}
