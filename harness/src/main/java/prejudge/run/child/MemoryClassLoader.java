package prejudge.run.child;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Loads a program's classes again, so that its static fields have their initial values. */
public final class MemoryClassLoader extends ClassLoader {
    /** One file holds all classes, because some disks cannot keep both {@code Node} and {@code node}. */
    public static final String FILE = "classes";

    private final Map<String, byte[]> classes;

    public MemoryClassLoader(Map<String, byte[]> classes) {
        super(MemoryClassLoader.class.getClassLoader());
        this.classes = classes;
    }

    /** Reads the classes that are packed in the folder's {@link #FILE}. */
    public static Map<String, byte[]> read(Path folder) throws IOException {
        return unpack(Files.readAllBytes(folder.resolve(FILE)));
    }

    /** Each class is its name, its length and its bytes. */
    public static Map<String, byte[]> unpack(byte[] packed) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed));
        Map<String, byte[]> classes = new HashMap<>();
        while (in.available() > 0) {
            classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return classes;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return Class.forName(name, false, getParent());
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
