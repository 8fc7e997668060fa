package prejudge.grade;

/** How much of a case's texts its result keeps. */
public enum Detail {
    SHORT(4000, 600),
    ONE_CASE(16 << 10, 64 << 20),
    ALL(64 << 20, 64 << 20);

    /** For the input, the answer and the output. */
    private final int dataBytes;

    final int debugBytes;

    Detail(int dataBytes, int debugBytes) {
        this.dataBytes = dataBytes;
        this.debugBytes = debugBytes;
    }

    /** How much of an input, answer or output of this length is kept. One that cannot be shown whole is cut short. */
    int dataBytes(long length) {
        return length <= dataBytes || this == ALL ? dataBytes : SHORT.dataBytes;
    }
}
