package prejudge.lang.java;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import prejudge.child.Entry;
import prejudge.child.MemoryClassLoader;
import prejudge.io.SafeFiles;

/** A compiled program: class files by binary name. */
public final class Bytecode {
    private final Map<String, byte[]> classes;

    public Bytecode(Map<String, byte[]> classes) {
        this.classes = classes;
    }

    public Map<String, byte[]> classes() {
        return Collections.unmodifiableMap(classes);
    }

    /** Parses the classes into new trees, which the caller may edit. */
    public List<ClassNode> parse(int readerFlags) {
        List<ClassNode> nodes = new ArrayList<>();
        for (byte[] bytes : classes.values()) {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, readerFlags);
            nodes.add(node);
        }
        return nodes;
    }

    /** Whether this ASCII text is among the program's constants. */
    public boolean mentions(String text) {
        return classes.values().stream().anyMatch(bytes -> new String(bytes, ISO_8859_1).contains(text));
    }

    /** Whether the entry method has this string constant and no way to return. */
    boolean onlyThrows(Entry entry, String message) {
        return mentions(message)
                && parse(0).stream()
                        .filter(type -> type.name.replace('/', '.').equals(entry.className()))
                        .flatMap(type -> type.methods.stream())
                        .filter(method -> method.name.equals(entry.methodName()))
                        .map(method -> List.of(method.instructions.toArray()))
                        .anyMatch(code -> code.stream()
                                        .anyMatch(each ->
                                                each instanceof LdcInsnNode constant && message.equals(constant.cst))
                                && code.stream()
                                        .noneMatch(each -> each.getOpcode() >= Opcodes.IRETURN
                                                && each.getOpcode() <= Opcodes.RETURN));
    }

    /** Writes a class-path folder. */
    public Path writeClassPath(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            Path file = folder.resolve(entry.getKey().replace('.', '/') + ".class");
            Files.createDirectories(SafeFiles.parent(file));
            Files.write(file, entry.getValue());
        }
        return folder;
    }

    /** Writes the folder that {@link MemoryClassLoader#read} reads. */
    Path writeFlat(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            Files.write(folder.resolve(entry.getKey()), entry.getValue());
        }
        return folder;
    }

    byte[] pack() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().length);
            out.write(entry.getValue());
        }
        return bytes.toByteArray();
    }

    static Bytecode unpack(byte[] packed) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed));
        Map<String, byte[]> classes = new TreeMap<>();
        while (in.available() > 0) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return new Bytecode(classes);
    }
}
