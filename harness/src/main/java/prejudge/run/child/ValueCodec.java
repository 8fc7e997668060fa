package prejudge.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The binary form of the values that pass between the judge and a child. */
final class ValueCodec {
    private static final Class<?>[] BOXED = {
        Integer.class, Long.class, Double.class, Character.class, Boolean.class, String.class
    };
    private static final Class<?>[] ELEMENTS = {
        int.class, long.class, double.class, char.class, boolean.class, String.class, Object.class
    };
    private static final int LONGS = BOXED.length + 1;

    private ValueCodec() {}

    static void write(DataOutputStream out, @Nullable Object value) throws IOException {
        int tag = value == null ? -1 : tagOf(value.getClass());
        out.writeByte(tag);
        if (value instanceof Integer number) {
            out.writeInt(number);
        } else if (value instanceof Long number) {
            out.writeLong(number);
        } else if (value instanceof Double number) {
            out.writeDouble(number);
        } else if (value instanceof Character letter) {
            out.writeChar(letter);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof String text) {
            byte[] bytes = new byte[2 * text.length()];
            for (int i = 0; i < text.length(); i++) {
                bytes[2 * i] = (byte) (text.charAt(i) >> 8);
                bytes[2 * i + 1] = (byte) text.charAt(i);
            }
            out.writeInt(text.length());
            out.write(bytes);
        } else if (value instanceof long[] numbers) {
            ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * numbers.length);
            bytes.asLongBuffer().put(numbers);
            out.writeInt(numbers.length);
            out.write(bytes.array());
        } else if (value != null) {
            out.writeInt(Array.getLength(value));
            for (int i = 0; i < Array.getLength(value); i++) {
                write(out, Array.get(value, i));
            }
        }
    }

    private static int tagOf(Class<?> type) {
        for (int i = 0; i < BOXED.length; i++) {
            if (BOXED[i] == type) {
                return i;
            }
        }
        for (int i = 0; i < ELEMENTS.length; i++) {
            // Any other array of objects arrives as an Object[].
            if (type.isArray() && ELEMENTS[i].isAssignableFrom(type.getComponentType())) {
                return BOXED.length + i;
            }
        }
        throw new IllegalArgumentException(type.getSimpleName() + " is not a supported type");
    }

    static @Nullable Object read(DataInputStream in) throws IOException {
        int tag = in.readByte();
        return switch (tag) {
            case -1 -> null;
            case 0 -> in.readInt();
            case 1 -> in.readLong();
            case 2 -> in.readDouble();
            case 3 -> in.readChar();
            case 4 -> in.readBoolean();
            case 5 -> readString(in);
            default -> readArray(in, tag);
        };
    }

    static Object[] readFields(DataInputStream in) throws IOException {
        if (read(in) instanceof Object[] fields) {
            return fields;
        }
        throw new StreamCorruptedException("not a message");
    }

    private static String readString(DataInputStream in) throws IOException {
        byte[] bytes = readBytes(in, 2);
        char[] text = new char[bytes.length / 2];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (bytes[2 * i] << 8 | (bytes[2 * i + 1] & 0xff));
        }
        // Never interned, even when it is empty. So == on an argument is false here, as it is in the arena.
        return new String(text);
    }

    private static Object readArray(DataInputStream in, int tag) throws IOException {
        if (tag < 0 || tag >= BOXED.length + ELEMENTS.length) {
            throw new StreamCorruptedException("unknown tag " + tag);
        }
        if (tag == LONGS) {
            byte[] bytes = readBytes(in, Long.BYTES);
            long[] numbers = new long[bytes.length / Long.BYTES];
            ByteBuffer.wrap(bytes).asLongBuffer().get(numbers);
            return numbers;
        }
        int length = in.readInt();
        Object array = Array.newInstance(ELEMENTS[tag - BOXED.length], length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, read(in));
        }
        return array;
    }

    private static byte[] readBytes(DataInputStream in, int width) throws IOException {
        byte[] bytes = new byte[width * in.readInt()];
        in.readFully(bytes);
        return bytes;
    }
}
