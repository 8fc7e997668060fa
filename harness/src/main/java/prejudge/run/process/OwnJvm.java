package prejudge.run.process;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The JVM that the judge itself runs on. */
public final class OwnJvm {
    /** Identifies this JDK in cache keys. */
    public static final String IDENTITY = System.getProperty("java.home") + " " + System.getProperty("java.vm.version");

    private OwnJvm() {}

    public static String executable() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The jar or the folder that holds the judge's classes. */
    public static Path location() {
        return Path.of(URI.create(
                OwnJvm.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** A test runner may have loaded the judge from a place that is not on the class path of this JVM. */
    public static String classPath() {
        StringJoiner path = new StringJoiner(File.pathSeparator).add(location().toString());
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            path.add(new File(entry).getAbsolutePath());
        }
        return path.toString();
    }

    /** The JVM options and the locale that the user set for the judge must not reach the processes that it starts. */
    public static Map<String, String> removeUserSettings(Map<String, String> environment) {
        for (String name : List.of("_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "CLASSPATH", "LANGUAGE")) {
            environment.remove(name);
        }
        environment.put("LC_ALL", System.getProperty("os.name").startsWith("Mac") ? "en_US.UTF-8" : "C.UTF-8");
        return environment;
    }
}
