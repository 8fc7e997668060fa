package prejudge.tools.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import prejudge.run.lang.Source;
import prejudge.tools.profile.Profile.Place;

/** The user's classes and sources. It finds the user's lines in a stack. */
final class ProfiledCode {
    /** The callee of a line that joins strings with {@code +}. */
    static final String CONCATENATION = "string concatenation";

    private static final Set<Integer> STORES =
            Set.of(Opcodes.ASTORE, Opcodes.AASTORE, Opcodes.PUTFIELD, Opcodes.PUTSTATIC);

    /** {@code s += x}, {@code s = s + x} or {@code s = x + s}. */
    private static final Pattern GROWS =
            Pattern.compile("\\+=|\\b(\\w+(?:\\[[^=;]*\\])?)\\s*=\\s*(\\1\\s*\\+|[^;]*\\+\\s*\\1\\s*[;+])");

    private final Map<String, String> fileByClass = new HashMap<>();
    private final Map<String, List<String>> linesByClass = new HashMap<>();
    private final Set<Place> storedConcatenations = new HashSet<>();
    private final Set<String> bridges = new HashSet<>();

    /** A stack frame. {@code type} is a binary name. */
    record Frame(String type, String method, int line) {
        /** Such as {@code LinkedList.get}. */
        String name() {
            String simple = simpleName(type);
            return switch (method) {
                case "<init>" -> "new " + simple;
                case "<clinit>" -> "static initializer of " + simple;
                default -> simple + "." + method;
            };
        }
    }

    /** One of the user's lines in a stack, with the JDK's frames that it called, the outermost first. */
    record Call(Place place, List<Frame> inJdk) {
        /** Empty if the time was spent in the line itself. */
        String callee() {
            if (inJdk.isEmpty()) {
                return "";
            }
            return inJdk.get(0).type().contains("StringConcat")
                    ? CONCATENATION
                    : inJdk.get(0).name();
        }
    }

    ProfiledCode(List<Source> sources, List<ClassNode> classes) {
        for (ClassNode type : classes) {
            String name = type.name.replace('/', '.');
            Source source = sourceOf(type, sources);
            fileByClass.put(name, source.name());
            linesByClass.put(name, source.text().lines().toList());
            type.methods.forEach(method -> scan(name, method));
        }
    }

    /** Two folders of a library may have files of the same name; then the package decides. */
    private static Source sourceOf(ClassNode type, List<Source> sources) {
        List<Source> named = sources.stream()
                .filter(source -> source.name().equals(type.sourceFile))
                .toList();
        String folder = type.name.substring(0, Math.max(0, type.name.lastIndexOf('/')));
        return named.stream()
                .filter(source -> source.text().contains("package " + folder.replace('/', '.') + ";"))
                .findFirst()
                .orElse(named.isEmpty() ? sources.get(0) : named.get(0));
    }

    private void scan(String type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode step : method.instructions) {
            if (step instanceof LineNumberNode number) {
                line = number.line;
                if ((method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$")) {
                    bridges.add(type + "." + method.name + ":" + line);
                }
            } else if (concatenates(step) && STORES.contains(step.getNext().getOpcode())) {
                storedConcatenations.add(place(type, line));
            }
        }
    }

    /** javac uses {@code invokedynamic} from Java 9 on, and a {@code StringBuilder} before that. */
    private static boolean concatenates(AbstractInsnNode step) {
        if (step instanceof InvokeDynamicInsnNode dynamic) {
            return dynamic.name.startsWith("makeConcat");
        }
        boolean followsAppend = step.getPrevious() instanceof MethodInsnNode previous && previous.name.equals("append");
        return followsAppend
                && step instanceof MethodInsnNode call
                && call.owner.equals("java/lang/StringBuilder")
                && call.name.equals("toString");
    }

    private Place place(String type, int line) {
        List<String> lines = linesByClass.getOrDefault(type, List.of());
        String text = line >= 1 && line <= lines.size() ? lines.get(line - 1).strip() : "";
        return new Place(fileByClass.getOrDefault(type, ""), line, text);
    }

    /** Whether this line adds to a string, and stores the result in the same variable. */
    boolean growsString(Place place) {
        return storedConcatenations.contains(place)
                && GROWS.matcher(place.text()).find();
    }

    /** The user's innermost line, and then each outer line that called the JDK. Empty if the stack has no such line. */
    List<Call> calls(List<Frame> topFirst) {
        List<Call> calls = new ArrayList<>();
        List<Frame> inJdk = new ArrayList<>();
        for (Frame frame : topFirst) {
            if (!fileByClass.containsKey(frame.type())) {
                if (!frame.type().startsWith("java.lang.invoke.")
                        && !frame.type().contains("$$Lambda")) {
                    inJdk.add(0, frame);
                }
            } else if ((calls.isEmpty() || !inJdk.isEmpty()) && isWrittenByUser(frame)) {
                calls.add(new Call(place(frame.type(), frame.line()), List.copyOf(inJdk)));
                inJdk.clear();
            }
        }
        return calls;
    }

    private boolean isWrittenByUser(Frame frame) {
        return frame.line() > 0 && !bridges.contains(frame.type() + "." + frame.method() + ":" + frame.line());
    }

    static String simpleName(String binaryName) {
        return binaryName.substring(binaryName.lastIndexOf('.') + 1).replace('$', '.');
    }
}
