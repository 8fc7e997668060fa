package prejudge.run.lang.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import prejudge.literal.Signature;
import prejudge.problem.Style;
import prejudge.run.child.Entry;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;

/** Finds the entry point of a compiled program. */
public final class EntryPoints {
    static final String MAIN = "([Ljava/lang/String;)V";
    private static final int JAVA_25_CLASS = 69;
    private static final String GENERATOR = "(Ljava/util/Random;";
    private static final String STREAM = "Ljava/io/PrintStream;";

    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Source source;

    /** {@code source} is the file that was named, among those that were compiled. */
    public EntryPoints(Bytecode code, Source source) {
        this.source = source;
        for (ClassNode node : code.parse(ClassReader.SKIP_CODE)) {
            classes.put(node.name, node);
        }
    }

    /** The entry point for this style, in the class with the preferred name, or else in the most likely class. */
    public Entry find(Style style, @Nullable String preferred) throws CompileError {
        return style.match(
                stdin -> findMain(preferred),
                method -> findMethod(method.signature(), preferred),
                interactive -> findMain(preferred));
    }

    private Entry findMain(@Nullable String preferred) throws CompileError {
        List<ClassNode> owners = classesWith("main", MAIN, (node, found) -> isStatic(found) && isPublic(found.access));
        if (owners.isEmpty()) {
            owners = Stream.of(MAIN, "()V")
                    .flatMap(descriptor -> classesWith("main", descriptor, EntryPoints::startsInJava25).stream())
                    .distinct()
                    .toList();
        }
        if (owners.isEmpty()) {
            throw new CompileError(
                    source.name()
                            + ": no class has public static void main(String[] args); add it, or give --method for a method-style problem");
        }
        return new Entry(Entry.Kind.MAIN, choose(owners, preferred, "main").name.replace('/', '.'), "main");
    }

    /** From Java 25, {@code main} need not be public or static, and need not have a parameter. */
    private static boolean startsInJava25(ClassNode node, MethodNode main) {
        return (node.version & 0xffff) >= JAVA_25_CLASS
                && (main.access & Opcodes.ACC_PRIVATE) == 0
                && (isStatic(main) || canBeMade(node));
    }

    private Entry findMethod(Signature method, @Nullable String preferred) throws CompileError {
        List<ClassNode> owners =
                classesWith(method.name(), descriptorOf(method), (node, found) -> isStatic(found) || canBeMade(node));
        if (owners.isEmpty()) {
            throw new CompileError(source.name() + ": no class has the method " + method
                    + " and a constructor without parameters; check the name and the types");
        }
        return new Entry(
                Entry.Kind.METHOD,
                choose(owners, preferred, method.name()).name.replace('/', '.'),
                method.name(),
                parametersOf(method));
    }

    private List<ClassNode> classesWith(String name, String descriptor, BiPredicate<ClassNode, MethodNode> usable) {
        return classes.values().stream()
                .filter(node -> {
                    MethodNode found = methodOf(node, name, descriptor);
                    return found != null && usable.test(node, found);
                })
                .toList();
    }

    /** For a method-style solution whose signature is not known: the first public method of the most likely class. */
    public Entry guessMethod() throws CompileError {
        ClassNode owner = choose(List.copyOf(classes.values()), null, "a method");
        String name = owner.methods.stream()
                .filter(method ->
                        isPublic(method.access) && !method.name.startsWith("<") && !method.name.equals("main"))
                .map(method -> method.name)
                .findFirst()
                .orElse("main");
        return new Entry(Entry.Kind.METHOD, owner.name.replace('/', '.'), name);
    }

    /** A method of this name that takes a {@code Random} and up to two {@code PrintStream}s. */
    public Optional<Entry> generator(String name) {
        List<String> shapes = List.of(GENERATOR + ")", GENERATOR + STREAM + ")", GENERATOR + STREAM + STREAM + ")");
        return classes.values().stream()
                .filter(node -> node.methods.stream()
                        .anyMatch(method ->
                                method.name.equals(name) && shapes.stream().anyMatch(method.desc::startsWith)))
                .min(Comparator.comparing(node -> !simpleName(node).equals(source.stem())))
                .map(node -> new Entry(Entry.Kind.GENERATOR, node.name.replace('/', '.'), name));
    }

    private ClassNode choose(List<ClassNode> owners, @Nullable String preferred, String method) throws CompileError {
        if (owners.size() == 1) {
            return owners.get(0);
        }
        List<Predicate<ClassNode>> tests = List.of(
                node -> simpleName(node).equals(preferred)
                        || node.name.replace('/', '.').equals(preferred),
                node -> simpleName(node).equals(source.stem()),
                node -> source.name().equals(node.sourceFile),
                node -> isPublic(node.access) && node.nestHostClass == null && !node.name.contains("$"),
                node -> simpleName(node).equals("Main"));
        List<ClassNode> left = owners;
        for (Predicate<ClassNode> test : tests) {
            List<ClassNode> passing = left.stream().filter(test).toList();
            left = passing.isEmpty() ? left : passing;
        }
        if (left.size() > 1) {
            throw new CompileError(source.name() + ": several classes have " + method + " ("
                    + left.stream().map(EntryPoints::simpleName).collect(joining(", "))
                    + "); make the main one public");
        }
        return left.get(0);
    }

    ClassNode classOf(Entry entry) {
        return requireNonNull(classes.get(entry.className().replace('.', '/')));
    }

    /** The method of a method-style solution, which its class may inherit. */
    MethodNode methodOf(Entry entry, Signature method) {
        return requireNonNull(methodOf(classOf(entry), method.name(), descriptorOf(method)));
    }

    private @Nullable MethodNode methodOf(ClassNode start, String name, String descriptor) {
        for (ClassNode node = start; node != null; node = classes.get(node.superName)) {
            for (MethodNode method : node.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor)) {
                    return method;
                }
            }
        }
        return null;
    }

    private static boolean canBeMade(ClassNode node) {
        return (node.access & Opcodes.ACC_ABSTRACT) == 0
                && node.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
    }

    private static String descriptorOf(Signature method) {
        return "(" + parametersOf(method) + ")" + method.returns().descriptor();
    }

    private static String parametersOf(Signature method) {
        return method.parameters().stream()
                .map(parameter -> parameter.type().descriptor())
                .collect(joining());
    }

    static String simpleName(ClassNode node) {
        return node.name.substring(node.name.lastIndexOf('/') + 1);
    }

    private static boolean isStatic(MethodNode method) {
        return (method.access & Opcodes.ACC_STATIC) != 0;
    }

    static boolean isPublic(int access) {
        return (access & Opcodes.ACC_PUBLIC) != 0;
    }
}
