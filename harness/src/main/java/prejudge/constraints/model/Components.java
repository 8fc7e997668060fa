package prejudge.constraints.model;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongStack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Which vertices of a graph are connected by the edges that were added so far. */
public final class Components {
    /** For each slot, the slot of a vertex in the same part. The vertices below {@code lowVertices} are their own slots. */
    private final int[] parents;

    private final int lowVertices;
    /** The slots of the other vertices, because a graph with few edges may have 10^9 vertices. */
    private final Map<Long, Integer> slots = new HashMap<>();

    private int joins;

    /** There is room for the ends of this many edges, and for a path of as many new edges from vertex 0. */
    public Components(int edges) {
        lowVertices = 2 * edges + 2;
        parents = new int[2 * lowVertices];
        Arrays.setAll(parents, slot -> slot);
    }

    /** Adds an edge. Returns false if its ends were connected already. */
    public boolean join(long one, long other) {
        int from = rootOf(one);
        int to = rootOf(other);
        parents[Math.max(from, to)] = Math.min(from, to);
        joins += from == to ? 0 : 1;
        return from != to;
    }

    /** How many edges joined two parts. */
    public int joins() {
        return joins;
    }

    private int rootOf(long vertex) {
        int at = vertex < lowVertices ? (int) vertex : slots.computeIfAbsent(vertex, key -> lowVertices + slots.size());
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Removes vertices with no incoming edge. An edge that remains is on a directed cycle or after one. */
    public static boolean hasDirectedCycle(long[] from, long[] to) {
        LongIntHashMap incoming = new LongIntHashMap(from.length);
        // The edges that leave a vertex are a linked list, which ends with -1.
        LongIntHashMap firstEdge = new LongIntHashMap(from.length);
        int[] nextEdge = new int[from.length];
        for (int edge = 0; edge < from.length; edge++) {
            incoming.addTo(to[edge], 1);
            nextEdge[edge] = firstEdge.getOrDefault(from[edge], -1);
            firstEdge.put(from[edge], edge);
        }
        LongStack free = new LongStack();
        for (long vertex : firstEdge.keys().toArray()) {
            if (!incoming.containsKey(vertex)) {
                free.push(vertex);
            }
        }
        int removed = 0;
        while (!free.isEmpty()) {
            for (int edge = firstEdge.getOrDefault(free.pop(), -1); edge >= 0; edge = nextEdge[edge]) {
                removed++;
                if (incoming.addTo(to[edge], -1) == 0) {
                    free.push(to[edge]);
                }
            }
        }
        return removed < from.length;
    }
}
