package prejudge.constraints.model;

import com.carrotsearch.hppc.BitMixer;

/**
 * Keys for sets of rows of integers, which need no object for each row. Equal rows have equal keys. Two other rows have
 * equal keys only with a chance of 2^-64, and a caller that must be sure then compares the rows.
 */
public final class RowKeys {
    public static final long EMPTY = 0;
    private static final long ODD = 0x9e3779b97f4a7c15L;

    private RowKeys() {}

    /** The key of a row that has one more element. */
    public static long append(long key, long element) {
        return BitMixer.mix64((key + 1) * ODD + element);
    }

    public static long ofEdge(long from, long to) {
        return append(append(EMPTY, from), to);
    }

    public static long ofUndirectedEdge(long one, long other) {
        return ofEdge(Math.min(one, other), Math.max(one, other));
    }
}
