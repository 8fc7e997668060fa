package prejudge.lang.java;

import prejudge.io.UserInputException;

/** Tells a JDK from a runtime with no compiler, without touching a class that the latter lacks. */
public final class Jdk {
    private Jdk() {}

    public static void require() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw missing();
        }
    }

    static UserInputException missing() {
        return new UserInputException(
                "the Java at " + System.getProperty("java.home") + " has no compiler; install a JDK, 17 or later"
                        + " (Debian and Ubuntu: apt install default-jdk; elsewhere: Temurin), and point JAVA_HOME at it");
    }
}
