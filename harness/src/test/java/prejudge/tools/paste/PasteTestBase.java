package prejudge.tools.paste;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.fake.FakeTestBase;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.Javac;

/** Pastes {@code Sol.java} with a library. Its static method {@code result()} gives what the program computes. */
abstract class PasteTestBase extends FakeTestBase {
    private static final Pattern PACKAGE = Pattern.compile("package ([\\w.]+);");
    private static final Pattern CLASS = Pattern.compile("(?:class|interface|enum|record) (\\w+)");

    /** Each file is named after its package and its first class. */
    void library(String... files) throws IOException {
        for (String text : files) {
            Matcher in = PACKAGE.matcher(text);
            write(
                    "lib/" + (in.find() ? in.group(1) + "/" : "")
                            + CLASS.matcher(text)
                                    .results()
                                    .findFirst()
                                    .orElseThrow()
                                    .group(1) + ".java",
                    text);
        }
    }

    static String solution(String imports, String members, String result) {
        return imports + "\npublic class Sol { " + members + "\nstatic Object result() throws Exception { return "
                + result + "; }\npublic static void main(String[] args) throws Exception { result(); } }\n";
    }

    Paste paste(String solution) throws Exception {
        return Paste.of(problem(), write("Sol.java", solution), folder.resolve("lib"), "Main");
    }

    /** Asserts that the original and the pasted text give this result with no warning, and returns the text. */
    String pasted(String solution, String expected) throws Exception {
        assertThat(originalResult(solution)).as("the original").isEqualTo(expected);
        Paste paste = paste(solution);
        assertThat(resultOf(paste)).as(paste.source().text()).isEqualTo(expected);
        assertThat(paste.warnings()).isEmpty();
        return paste.source().text();
    }

    /** The whole library is compiled, so this uses nothing that is under test. */
    String originalResult(String solution) throws Exception {
        List<Source> all = new ArrayList<>(JavaLanguage.sourcesIn(folder.resolve("lib")));
        all.add(new Source("Sol.java", solution));
        Matcher in = PACKAGE.matcher(solution);
        return run(all, in.find() ? in.group(1) + ".Sol" : "Sol");
    }

    String resultOf(Paste paste) throws Exception {
        return run(List.of(paste.source()), "Main");
    }

    private String run(List<Source> sources, String className) throws Exception {
        URL classes = Javac.compile(sources, 17)
                .writeClassPath(session.newFolder())
                .toUri()
                .toURL();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, ClassLoader.getPlatformClassLoader())) {
            Method result = loader.loadClass(className).getDeclaredMethod("result");
            result.setAccessible(true);
            return String.valueOf(result.invoke(null));
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getSimpleName();
        }
    }

    static int bytes(Paste paste) {
        return paste.source().text().getBytes(UTF_8).length;
    }
}
