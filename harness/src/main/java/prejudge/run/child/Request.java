package prejudge.run.child;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** One call for a child JVM to make. */
public record Request(Entry entry, List<Object> arguments) {
    public void write(OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream));
        ValueCodec.write(out, new Object[] {
            entry.kind().ordinal(), entry.className(), entry.methodName(), entry.parameters(), arguments.toArray()
        });
        out.flush();
    }

    /** Creates new argument objects each time. */
    public static Request read(DataInputStream in) throws IOException {
        Object[] fields = ValueCodec.readFields(in);
        Entry entry = new Entry(
                Entry.Kind.values()[(Integer) fields[0]], (String) fields[1], (String) fields[2], (String) fields[3]);
        return new Request(entry, Arrays.asList((Object[]) fields[4]));
    }
}
