package prejudge.run.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static prejudge.run.lang.java.EntryPoints.isPublic;
import static prejudge.run.lang.java.EntryPoints.simpleName;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import prejudge.io.TextFiles;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.Style;
import prejudge.run.child.Entry;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.SourceCode;

/** The arena's rules for the file and the class of a submission. */
record SubmissionCheck(SourceCode code, Problem problem, Arena arena) {
    private static final Pattern PUBLIC_CLASS_FIRST =
            Pattern.compile("[^{}]*?\\bpublic\\s+(\\w+\\s+)*(class|enum|interface|record)\\b");

    SubmissionCheck(SourceCode code, Problem problem) {
        this(code, problem, problem.setup().arena());
    }

    /** Library files do not count, because {@code paste} leaves out most of them and checks the size itself. */
    void requireSize() throws CompileError {
        Integer limitKb = problem.limits().codeKb();
        long bytes = code.files().stream()
                .limit(problem.setup().library() == null ? Long.MAX_VALUE : 1)
                .mapToLong(source -> source.text().getBytes(UTF_8).length)
                .sum();
        if (limitKb != null && bytes > limitKb * 1024L) {
            throw new CompileError(code.files().get(0).name() + ": is over the limit of " + limitKb
                    + " KB of code, with " + bytes + " bytes");
        }
    }

    /** TopCoder calls the public constructor, also for a static method, and looks for the method in that class only. */
    void requireCallable(EntryPoints entries, Entry entry) throws CompileError {
        if (arena.classRequirement() != Arena.ClassRequirement.STATED
                || !(problem.style() instanceof Style.Method method)) {
            return;
        }
        ClassNode node = entries.classOf(entry);
        String start = code.files().get(0).name() + ": " + arena + " needs class " + simpleName(node);
        // The default constructor of a class that is not public is not public either; that is only a warning.
        boolean constructible = node.methods.stream()
                .anyMatch(each -> (each.name + each.desc).equals("<init>()V")
                        && (isPublic(each.access)
                                || (!isPublic(node.access) && (each.access & Opcodes.ACC_PRIVATE) == 0)));
        if (!constructible || (node.access & Opcodes.ACC_ABSTRACT) != 0) {
            throw new CompileError(start + " to have a public constructor without parameters, and not to be abstract");
        }
        MethodNode found = entries.methodOf(entry, method.signature());
        // For a public method of a class that is not public, javac adds a bridge method to the subclass.
        if (!node.methods.contains(found) || (found.access & Opcodes.ACC_BRIDGE) != 0) {
            throw new CompileError(start + " to declare " + entry.methodName()
                    + " itself, but it is inherited; move it into that class");
        }
    }

    /** What the arena would refuse, although the program runs well here. {@code paste} fixes all of it. */
    List<String> warnings(EntryPoints entries, Entry entry) throws IOException {
        List<String> warnings = new ArrayList<>();
        List<String> faults = classFaults(entries.classOf(entry));
        if (problem.style() instanceof Style.Method method
                && !isPublic(entries.methodOf(entry, method.signature()).access)) {
            faults.add("method " + entry.methodName() + " is not public");
        }
        if (!faults.isEmpty()) {
            warnings.add(arena + " would refuse this file as it is: " + String.join("; ", faults));
        }
        if (startsWithByteOrderMark()) {
            warnings.add(
                    code.name() + " starts with a byte order mark (BOM), so javac refuses the file if you upload it;"
                            + " save it as UTF-8 without BOM, or paste its text");
        }
        return List.copyOf(warnings);
    }

    private List<String> classFaults(ClassNode node) {
        Arena.ClassRequirement rule = arena.classRequirement();
        List<String> faults = new ArrayList<>();
        if (rule != Arena.ClassRequirement.ANY && arena.requiredClass() == null && !isPublic(node.access)) {
            faults.add("class " + simpleName(node) + " is not public");
        } else if (rule == Arena.ClassRequirement.PUBLIC
                && !PUBLIC_CLASS_FIRST.matcher(code.mainText()).lookingAt()) {
            faults.add("a brace comes before the public class");
        }
        if (node.name.contains("/") && rule != Arena.ClassRequirement.ANY && rule != Arena.ClassRequirement.PUBLIC) {
            faults.add("it has a package line");
        }
        String name = rule == Arena.ClassRequirement.STATED ? problem.setup().className() : arena.requiredClass();
        if (name != null && !simpleName(node).equals(name)) {
            faults.add("the class is " + simpleName(node) + ", not " + name);
        }
        return faults;
    }

    /** The text of {@code paste} has a name, but no file. */
    private boolean startsWithByteOrderMark() throws IOException {
        return code.path().isAbsolute() && Files.isRegularFile(code.path()) && TextFiles.hasByteOrderMark(code.path());
    }
}
