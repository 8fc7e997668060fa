package prejudge.tools.paste;

import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Recognises the JDK's methods through which a program can use code that it does not name. */
final class Reflection {
    private static final Pattern FINDS_CLASSES =
            Pattern.compile("java\\.lang\\.Class#forName|java\\.lang\\.ClassLoader#loadClass|.*Handles#findClass");
    private static final Pattern FINDS_MEMBERS = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.Class#(newInstance|get(Declared)?(Field|Method|Constructor|Classe)s?|getRecordComponents"
                    + "|getNestMembers)",
            "java\\.lang\\.reflect\\.(?!Array#).*",
            "java\\.lang\\.invoke\\.MethodHandles#(find\\w+|unreflect\\w*|bind)",
            "java\\.lang\\.invoke\\.(ConstantBootstraps|LambdaMetafactory|MethodHandleProxies)#.*",
            "java\\.beans\\..*",
            "java\\.io\\.Object(In|Out)put(Stream)?#.*",
            "java\\.util\\.concurrent\\.atomic\\.\\w+FieldUpdater#.*"));
    private static final Pattern READS_CLASS_NAME =
            Pattern.compile("java\\.lang\\.Class#(get(Simple|Canonical|Type|Package)?Name|getPackage|toString)");

    private Reflection() {}

    static boolean findsClasses(Element used) {
        return matches(FINDS_CLASSES, used);
    }

    static boolean findsMembers(Element used) {
        return matches(FINDS_MEMBERS, used);
    }

    /** Whether the result may depend on a name that is different in the pasted text. */
    static boolean dependsOnNames(@Nullable Element used) {
        return used != null && (findsClasses(used) || findsMembers(used) || matches(READS_CLASS_NAME, used));
    }

    private static boolean matches(Pattern pattern, Element used) {
        return used instanceof ExecutableElement
                && pattern.matcher(Symbols.topLevel(used) + "#" + used.getSimpleName())
                        .matches();
    }
}
