package prejudge.run.lang.java.instrument;

import java.util.ArrayList;
import java.util.List;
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

    private ComparisonRewriter() {}

    /** Edits the classes in place. Returns the place of each comparison, by its number. */
    public static List<SourcePlace> rewrite(List<ClassNode> nodes) {
        List<SourcePlace> places = new ArrayList<>();
        for (ClassNode node : nodes) {
            node.methods.forEach(method -> rewrite(node.sourceFile, method.instructions, places));
        }
        return places;
    }

    /** In bytecode, a comparison of longs, doubles or booleans ends by comparing an int with zero. */
    private static void rewrite(String file, InsnList code, List<SourcePlace> places) {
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
