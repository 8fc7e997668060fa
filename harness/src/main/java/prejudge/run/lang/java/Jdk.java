package prejudge.run.lang.java;

import prejudge.io.UserInputException;

/** Checks that this Java has a compiler, without loading a class that a plain runtime does not have. */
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
