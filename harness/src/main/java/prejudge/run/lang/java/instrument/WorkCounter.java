package prejudge.run.lang.java.instrument;

import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import prejudge.run.child.WarmHooks;

/**
 * Makes a program count its work. There is one counter for each method entry and each branch. One more counts the
 * elements that JDK calls read or copy, estimated from the size of the receiver, an argument or the result.
 */
final class WorkCounter {
    private static final Set<String> READS_RECEIVER = Set.of(
            "contains",
            "indexOf",
            "lastIndexOf",
            "remove",
            "insert",
            "delete",
            "deleteCharAt",
            "reverse",
            "sort",
            "removeAll",
            "retainAll",
            "containsAll",
            "compareTo",
            "replace",
            "matches",
            "split");
    private static final Set<String> READS_FIRST_ARGUMENT =
            Set.of("fill", "sort", "reverse", "shuffle", "min", "max", "frequency", "equals", "hashCode");
    private static final Set<String> COPY_INTO_RESULT = Set.of(
            "toString",
            "substring",
            "concat",
            "repeat",
            "join",
            "valueOf",
            "toCharArray",
            "getBytes",
            "copyOf",
            "copyOfRange",
            "clone",
            "toArray");

    private int blocks;

    void instrument(MethodNode method) {
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof JumpInsnNode) {
                code.insertBefore(instruction, count());
                if (instruction.getOpcode() != Opcodes.GOTO) {
                    code.insert(instruction, count());
                }
            } else if (instruction instanceof MethodInsnNode call
                    && (call.owner.startsWith("java/") || call.owner.startsWith("["))) {
                addWorkOf(code, call);
            } else if (instruction.getOpcode() == Opcodes.NEWARRAY
                    || instruction.getOpcode() == Opcodes.ANEWARRAY
                    || (instruction instanceof InvokeDynamicInsnNode dynamic
                            && dynamic.desc.endsWith(")Ljava/lang/String;"))) {
                code.insert(instruction, addWork(Opcodes.DUP));
            }
        }
        if (code.size() > 0) {
            code.insert(count());
        }
    }

    private static void addWorkOf(InsnList code, MethodInsnNode call) {
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        int slots = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - (isStatic ? 1 : 0);
        boolean readsAll = isStatic ? readsFirstArgument(call) : readsReceiver(call);
        if (call.name.equals("arraycopy")) {
            code.insertBefore(call, new InsnNode(Opcodes.DUP));
            code.insertBefore(call, WarmRewriter.hook("addWork", "(I)V"));
        } else if (readsAll && slots == 1) {
            code.insertBefore(call, addWork(Opcodes.DUP));
        } else if (readsAll && slots == 2 && (!isStatic || !call.desc.contains(";J"))) {
            code.insertBefore(call, addWork(Opcodes.DUP2, Opcodes.POP));
        } else if (readsAll && slots == 3) {
            code.insertBefore(call, addWork(Opcodes.DUP2_X1, Opcodes.POP2, Opcodes.DUP_X2));
        } else if (COPY_INTO_RESULT.contains(call.name)
                && Type.getReturnType(call.desc).getSort() >= Type.ARRAY) {
            code.insert(call, addWork(Opcodes.DUP));
        }
    }

    private static boolean readsFirstArgument(MethodInsnNode call) {
        return READS_FIRST_ARGUMENT.contains(call.name) && (call.desc.startsWith("([") || call.desc.startsWith("(L"));
    }

    private static boolean readsReceiver(MethodInsnNode call) {
        return switch (call.name) {
            case "add" -> call.desc.startsWith("(IL");
            case "get" -> call.owner.equals("java/util/LinkedList");
            default -> READS_RECEIVER.contains(call.name);
        };
    }

    /** Adds the size of the object that these opcodes copy to the top of the stack. */
    private static InsnList addWork(int... opcodes) {
        InsnList list = WarmRewriter.plain(opcodes);
        list.add(WarmRewriter.hook("addWork", "(Ljava/lang/Object;)V"));
        return list;
    }

    private InsnList count() {
        InsnList list = new InsnList();
        list.add(new LdcInsnNode(1 + blocks++ % (WarmHooks.COUNTERS - 1)));
        list.add(WarmRewriter.hook("count", "(I)V"));
        return list;
    }
}
