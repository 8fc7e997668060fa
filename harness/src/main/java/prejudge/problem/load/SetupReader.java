package prejudge.problem.load;

import java.util.List;
import prejudge.problem.Arena;
import prejudge.problem.Setup;

/** Reads how a submission is compiled and started. */
final class SetupReader {
    private SetupReader() {}

    /** Adds to {@code notes} what makes the run differ from the arena's. */
    static Setup read(Settings settings, Arena arena, List<String> notes) {
        Yaml yaml = settings.problem();
        List<String> options = settings.jvmOptions();
        if (!options.isEmpty()) {
            notes.add("for Java, your own JVM options are added to the arena's: " + String.join(" ", options));
        }
        if (settings.flags().debug()) {
            notes.add("assertions are on and LOCAL is defined, which is not so in the arena");
        }
        if (yaml.keys().contains("libraries")) {
            notes.add("the key 'libraries' is not used; for a folder of your own classes, write 'library'");
        }
        return new Setup(
                arena,
                settings.get(Setting.LANGUAGE_LEVEL).orElse(arena.languageLevel()),
                yaml.value("class").map(ConfigValue::className).orElse(null),
                yaml.value("paste_class").map(ConfigValue::className).orElse(arena.requiredClass()),
                settings.get(Setting.INPUT_FILE).orElse(null),
                settings.get(Setting.OUTPUT_FILE).orElse(null),
                settings.get(Setting.LIBRARY).orElse(null),
                options,
                settings.flags().debug(),
                yaml.value("extra_time").map(ConfigValue::isTrue).orElse(true));
    }
}
