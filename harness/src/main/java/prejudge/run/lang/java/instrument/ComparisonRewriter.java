package prejudge.run.lang.java.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import prejudge.run.child.ComparisonHooks;
import prejudge.run.lang.SourcePlace;

/** Makes each comparison of a program go through {@link ComparisonHooks}. */
public final class ComparisonRewriter {
    /** The results for less, equal and greater as bits, in the order of the opcodes: ==, !=, &lt;, &gt;=, &gt; and &lt;=. */
    private static final List<Integer> RESULTS = List.of(0b010, 0b101, 0b001, 0b110, 0b100, 0b011);

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final List<SourcePlace> places = new ArrayList<>();

    public ComparisonRewriter(List<ClassNode> nodes) {
        for (ClassNode node : nodes) {
            node.methods.forEach(method -> rewrite(node.sourceFile, method.instructions));
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            classes.put(node.name.replace('/', '.'), writer.toByteArray());
        }
    }

    public Map<String, byte[]> classes() {
        return classes;
    }

    /** By the number of the comparison. */
    public List<SourcePlace> places() {
        return places;
    }

    /** Longs, doubles and booleans are compared through an int and zero. */
    private void rewrite(String file, InsnList code) {
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof JumpInsnNode jump
                    && opcode >= Opcodes.IFEQ
                    && opcode <= Opcodes.IF_ICMPLE) {
                InsnList call = opcode <= Opcodes.IFLE ? WarmRewriter.plain(Opcodes.ICONST_0) : new InsnList();
                call.add(new LdcInsnNode(RESULTS.get((opcode - Opcodes.IFEQ) % RESULTS.size())));
                call.add(new LdcInsnNode(places.size()));
                call.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, Type.getInternalName(ComparisonHooks.class), "holds", "(IIII)Z"));
                code.insertBefore(jump, call);
                jump.setOpcode(Opcodes.IFNE);
                places.add(new SourcePlace(file, line));
            }
        }
    }
}
