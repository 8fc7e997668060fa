package prejudge.run.lang.external;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Recognises a C or C++ program that needs too much memory.
 *
 * @param staticBytes the size of its global variables, or 0 if that is not known
 */
record CppFailures(long staticBytes) implements Failures {
    /** The messages of libstdc++ and of libc++. */
    private static final Pattern BAD_ALLOC = Pattern.compile("(an instance of '|exception of type )std::bad_alloc");

    /** The first bytes of a 64-bit little-endian ELF file. */
    private static final long ELF_64 = 0x0102_464c_457fL;

    private static final int LOADED = 1;
    private static final int WRITABLE = 2;

    /** Adds up the writable segments in the program header table. */
    static CppFailures of(Path binary) throws IOException {
        try (InputStream in = Files.newInputStream(binary)) {
            ByteBuffer elf = ByteBuffer.wrap(in.readNBytes(1 << 14)).order(ByteOrder.LITTLE_ENDIAN);
            long bytes = 0;
            int segments = (elf.getLong(0) & 0xffff_ffff_ffffL) == ELF_64 ? elf.getShort(56) : 0;
            for (int i = 0; i < segments; i++) {
                int header = (int) elf.getLong(32) + i * elf.getShort(54);
                if (elf.getInt(header) == LOADED && (elf.getInt(header + 4) & WRITABLE) != 0) {
                    bytes += elf.getLong(header + 40);
                }
            }
            return new CppFailures(bytes);
        }
    }

    @Override
    public Optional<String> outOfMemory(boolean failed, String errors, int memoryMb, Path folder) {
        if (staticBytes > (long) memoryMb << 20) {
            return Optional.of(
                    "the global arrays need " + (staticBytes >> 20) + " MB, over the limit of " + memoryMb + " MB");
        }
        if (failed && BAD_ALLOC.matcher(errors).find()) {
            return Optional.of("std::bad_alloc: an allocation failed; the limit is " + memoryMb + " MB");
        }
        return failed && Files.exists(folder.resolve("allocation-failed"))
                ? Optional.of("malloc returned NULL: an allocation failed; the limit is " + memoryMb + " MB")
                : Optional.empty();
    }
}
