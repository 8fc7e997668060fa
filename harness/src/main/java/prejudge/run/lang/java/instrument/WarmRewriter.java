package prejudge.run.lang.java.instrument;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import prejudge.run.child.InProcessRun;
import prejudge.run.child.WarmHooks;

/**
 * Rewrites a program for an {@link InProcessRun}. Its exits, file descriptors and stack sizes go through {@link
 * WarmHooks}.
 */
public final class WarmRewriter {
    private static final Set<String> CATCHES_VM_ERRORS = Set.of(
            "java/lang/Throwable",
            "java/lang/Error",
            "java/lang/VirtualMachineError",
            "java/lang/StackOverflowError",
            "java/lang/OutOfMemoryError");

    private WarmRewriter() {}

    /** Edits the classes in place. With {@code countsWork}, the program also counts its work. */
    public static void rewrite(List<ClassNode> nodes, boolean countsWork) {
        WorkCounter counter = new WorkCounter();
        for (ClassNode node : nodes) {
            for (MethodNode method : node.methods) {
                if (countsWork) {
                    counter.instrument(method);
                }
                rewrite(method);
            }
        }
    }

    private static void rewrite(MethodNode method) {
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof MethodInsnNode call && isExit(call.owner, call.name)) {
                code.set(
                        call,
                        hook("exit", call.getOpcode() == Opcodes.INVOKESTATIC ? "(I)V" : "(Ljava/lang/Runtime;I)V"));
            } else if (instruction instanceof MethodInsnNode call && takesStackSize(call.owner, call.desc)) {
                boolean flagOnTop = call.desc.endsWith("Z)V");
                if (flagOnTop) {
                    code.insertBefore(call, plain(Opcodes.DUP_X2, Opcodes.POP));
                }
                code.insertBefore(call, hook("stack", "(J)J"));
                if (flagOnTop) {
                    code.insertBefore(call, plain(Opcodes.DUP2_X1, Opcodes.POP2));
                }
            } else if (instruction instanceof FieldInsnNode field && field.owner.equals("java/io/FileDescriptor")) {
                code.set(field, hook(field.name, "()Ljava/io/FileDescriptor;"));
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (block.type == null || CATCHES_VM_ERRORS.contains(block.type)) {
                AbstractInsnNode first = block.handler;
                while (first.getOpcode() < 0) {
                    first = first.getNext();
                }
                // A handler inside its own try range would loop forever if the added call overflowed the stack.
                if (!guardsItself(method, block.handler)) {
                    code.insertBefore(first, plain(Opcodes.DUP));
                    code.insertBefore(first, hook("caught", "(Ljava/lang/Throwable;)V"));
                }
            }
        }
    }

    private static boolean guardsItself(MethodNode method, LabelNode handler) {
        InsnList code = method.instructions;
        int at = code.indexOf(handler);
        return method.tryCatchBlocks.stream()
                .anyMatch(block ->
                        block.handler == handler && code.indexOf(block.start) <= at && at < code.indexOf(block.end));
    }

    public static boolean isExit(String owner, String name) {
        return (owner.equals("java/lang/System") || owner.equals("java/lang/Runtime"))
                && (name.equals("exit") || name.equals("halt"));
    }

    public static boolean takesStackSize(String owner, String descriptor) {
        return owner.equals("java/lang/Thread") && descriptor.contains("Ljava/lang/String;J");
    }

    static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(WarmHooks.class), name, descriptor);
    }

    static InsnList plain(int... opcodes) {
        InsnList list = new InsnList();
        for (int opcode : opcodes) {
            list.add(new InsnNode(opcode));
        }
        return list;
    }
}
