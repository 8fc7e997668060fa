package prejudge.run.lang.java.warm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import prejudge.io.Platform;
import prejudge.run.lang.java.instrument.WarmRewriter;

/**
 * Decides from its bytecode whether a program can run in the warm JVM. It may call only the parts of the JDK that keep
 * no state between runs, or that {@link WarmRewriter} replaces.
 */
public final class WarmEligibility {
    private static final Set<String> PACKAGES = Set.of(
            "java/lang",
            "java/util",
            "java/util/function",
            "java/util/stream",
            "java/util/regex",
            "java/util/concurrent/atomic",
            "java/math",
            "java/text",
            "java/time",
            "java/io",
            "java/nio",
            "java/nio/charset",
            "java/nio/file",
            "java/awt/geom");

    /** Classes of which only the listed members are safe. */
    private static final Map<String, String> ONLY = Map.ofEntries(
            Map.entry(
                    "java/lang/System",
                    "in out err setIn setOut setErr exit arraycopy nanoTime currentTimeMillis lineSeparator getProperty getenv gc"),
            Map.entry(
                    "java/lang/Thread",
                    "<init> start run join sleep currentThread setDaemon setPriority isAlive yield"),
            Map.entry("java/lang/Runtime", "getRuntime exit halt"),
            Map.entry("java/lang/Class", "desiredAssertionStatus getName getSimpleName"),
            Map.entry("java/awt/Point", "<init> x y getX getY distance distanceSq equals hashCode toString translate"));

    private static final List<String> UNSAFE_PREFIXES = List.of(
            "java/lang/Process",
            "java/lang/ClassLoader",
            "java/lang/ThreadGroup",
            "java/lang/Module",
            "java/lang/Package",
            "java/lang/SecurityManager",
            "java/lang/StackWalker",
            "java/lang/IO",
            "java/util/Timer",
            "java/util/ServiceLoader",
            "java/util/ResourceBundle",
            "java/io/Console",
            "java/io/ObjectInput",
            "java/nio/file/FileSystem");

    private static final Set<String> UNSAFE_NAMES = Set.of(
            "setDefault",
            "intern",
            "deleteOnExit",
            "getStackTrace",
            "allocateDirect",
            "parallel",
            "parallelStream",
            "parallelSort",
            "parallelSetAll",
            "parallelPrefix",
            "parallelMultiply");

    /** Matches the owner, the name and the descriptor of each method that returns an open file. */
    private static final Pattern OPENS_FILE = Pattern.compile("java/io/(File(InputStream|OutputStream|Reader|Writer)"
            + "|RandomAccessFile|PrintStream|PrintWriter)\\.<init>\\(Ljava/(lang/String|io/File);.*"
            + "|java/util/Formatter\\.<init>\\(Ljava/(lang/String|io/File);.*"
            + "|java/util/Scanner\\.<init>\\(Ljava/(io/File|nio/file/Path);.*"
            + "|java/nio/file/Files\\.(new\\w+|lines|list|walk|find)\\(.*");

    private final Map<String, ClassNode> own = new HashMap<>();
    private final boolean namesThread;
    private final boolean openFilesAreLocked;

    public WarmEligibility(List<ClassNode> classes, boolean namesThread) {
        this(classes, namesThread, Platform.WINDOWS);
    }

    /** @param openFilesAreLocked whether a file that a run leaves open cannot be deleted until the JVM ends */
    WarmEligibility(List<ClassNode> classes, boolean namesThread, boolean openFilesAreLocked) {
        this.openFilesAreLocked = openFilesAreLocked;
        this.namesThread = namesThread;
        for (ClassNode node : classes) {
            own.put(node.name, node);
        }
    }

    /** The first thing that the program uses and that the warm JVM cannot reset, if any. */
    public Optional<String> unsafeUse() {
        return own.values().stream()
                .flatMap(node -> node.methods.stream())
                .flatMap(this::unsafeUsesIn)
                .findFirst();
    }

    public boolean mayStartThreads() {
        return namesThread;
    }

    /** Whether a second run with the same loaded classes could see state from the first. */
    public boolean hasStaticState() {
        return own.values().stream().anyMatch(WarmEligibility::hasStaticState);
    }

    private static boolean hasStaticState(ClassNode node) {
        return node.fields.stream().anyMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null)
                || node.methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
    }

    private Stream<String> unsafeUsesIn(MethodNode method) {
        if (method.name.equals("finalize")) {
            return Stream.of("a finalizer");
        }
        return Stream.of(method.instructions.toArray()).map(this::unsafeUseIn).filter(Objects::nonNull);
    }

    private @Nullable String unsafeUseIn(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return unsafeUseIn(call.owner, call.name, call.desc);
        }
        if (instruction instanceof FieldInsnNode field) {
            return unsafeUseIn(field.owner, field.name, field.desc);
        }
        if (instruction instanceof LdcInsnNode constant) {
            return unsafeUseInConstant(constant.cst);
        }
        if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            for (Object argument : dynamic.bsmArgs) {
                String unsafeUse = unsafeUseInConstant(argument);
                if (unsafeUse != null) {
                    return unsafeUse;
                }
            }
        }
        return null;
    }

    private @Nullable String unsafeUseInConstant(Object constant) {
        if (constant instanceof Handle handle) {
            // A method reference is not rewritten.
            boolean rewrittenWhenCalled = WarmRewriter.isExit(handle.getOwner(), handle.getName())
                    || WarmRewriter.takesStackSize(handle.getOwner(), handle.getDesc());
            return rewrittenWhenCalled
                    ? "a reference to " + handle.getName()
                    : unsafeUseIn(handle.getOwner(), handle.getName(), handle.getDesc());
        }
        return constant instanceof String text && (text.startsWith("/dev") || text.startsWith("/proc"))
                ? "the path " + text
                : null;
    }

    private @Nullable String unsafeUseIn(String owner, String member, String descriptor) {
        ClassNode node = own.get(owner);
        if (node != null) {
            boolean declared = node.methods.stream().anyMatch(method -> method.name.equals(member))
                    || node.fields.stream().anyMatch(field -> field.name.equals(member));
            return declared ? null : unsafeUseIn(node.superName, member, descriptor);
        }
        if (openFilesAreLocked
                && OPENS_FILE.matcher(owner + "." + member + descriptor).matches()) {
            return "a file, which Windows locks while it is open";
        }
        if (isSafe(owner, member)) {
            return null;
        }
        String simpleName = owner.substring(owner.lastIndexOf('/') + 1);
        return member.equals("<init>") ? simpleName : simpleName + "." + member;
    }

    private static boolean isSafe(String owner, String member) {
        String safeMembers = ONLY.get(owner);
        if (safeMembers != null) {
            return (" " + safeMembers + " ").contains(" " + member + " ");
        }
        boolean inSafePackage = PACKAGES.contains(owner.substring(0, Math.max(0, owner.lastIndexOf('/'))));
        return owner.startsWith("[")
                || (inSafePackage
                        && UNSAFE_PREFIXES.stream().noneMatch(owner::startsWith)
                        && !UNSAFE_NAMES.contains(member));
    }
}
