package prejudge.constraints.shapes;

import com.carrotsearch.hppc.IntStack;
import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayDeque;
import java.util.Deque;
import prejudge.constraints.formula.Property;
import prejudge.constraints.model.Components;
import prejudge.constraints.model.RowKeys;
import prejudge.constraints.model.Rule;
import prejudge.constraints.plan.EdgeList;

/** Changes as few edges as it can, so that they meet the rules of their graph. Edges that meet them already stay as they are. */
public final class GraphRepair {
    private final EdgeList list;
    private final Rule.Graph rule;
    private final Edges edges;
    private final Components components;
    private final LongHashSet seen;

    /** The edges that must be replaced, and those that connect nothing new. */
    private final Deque<Integer> wrong = new ArrayDeque<>();

    private final IntStack spare = new IntStack();

    private GraphRepair(EdgeList list, Edges edges) {
        this.list = list;
        this.edges = edges;
        rule = list.rule();
        seen = new LongHashSet(tracksRepeats() ? edges.from.length : 0);
        components = new Components(edges.from.length);
    }

    public static void apply(EdgeList list, Edges edges) {
        GraphRepair repair = new GraphRepair(list, edges);
        if (list.rule().to() == null) {
            repair.breakCyclesOfParents();
            return;
        }
        repair.findWrong();
        repair.joinParts();
        repair.replaceWrong();
        if (list.rule().is(Property.GraphTrait.ACYCLIC) && Components.hasDirectedCycle(edges.from, edges.to)) {
            for (int edge = 0; edge < edges.from.length; edge++) {
                repair.set(
                        edge, Math.min(edges.from[edge], edges.to[edge]), Math.max(edges.from[edge], edges.to[edge]));
            }
        }
    }

    private void breakCyclesOfParents() {
        for (int edge = 0; edge < edges.from.length; edge++) {
            if (!components.join(edges.from[edge], edge + 1L)) {
                edges.from[edge] = 0;
                components.join(0, edge + 1L);
            }
        }
    }

    private void findWrong() {
        boolean tracksParts = list.isForest() || rule.is(Property.GraphTrait.CONNECTED);
        boolean allowsLoops = list.allowsLoops();
        for (int edge = 0; edge < edges.from.length; edge++) {
            set(edge, edges.from[edge], edges.to[edge]);
            if ((edges.from[edge] == edges.to[edge] && !allowsLoops) || !isNew(edge)) {
                wrong.add(edge);
            } else if (tracksParts && !components.join(edges.from[edge], edges.to[edge])) {
                if (list.isForest()) {
                    wrong.add(edge);
                } else {
                    spare.push(edge);
                }
            }
        }
    }

    /** The ends change places if a rule orders them the other way. */
    private void set(int edge, long from, long to) {
        boolean turns = list.order() != null && !list.order().holds(Long.compare(from, to));
        edges.from[edge] = turns ? to : from;
        edges.to[edge] = turns ? from : to;
    }

    private boolean isNew(int edge) {
        long from = edges.from[edge];
        long to = edges.to[edge];
        return !tracksRepeats()
                || seen.add(
                        rule.is(Property.GraphTrait.SIMPLE)
                                ? RowKeys.ofUndirectedEdge(from, to)
                                : RowKeys.ofEdge(from, to));
    }

    /** In a forest, a repeated edge is found because it closes a cycle. */
    private boolean tracksRepeats() {
        return !list.allowsRepeats() && !list.isForest();
    }

    private void joinParts() {
        long needed = list.isForest() ? wrong.size() : 0;
        if (rule.is(Property.GraphTrait.CONNECTED)) {
            needed = Math.min(edges.vertices - 1 - components.joins(), wrong.size() + spare.size());
        }
        for (long vertex = 1; needed > 0 && vertex < edges.vertices; vertex++) {
            if (components.join(vertex - 1, vertex)) {
                int edge = wrong.isEmpty() ? spare.pop() : wrong.remove();
                set(edge, vertex - 1, vertex);
                isNew(edge);
                needed--;
            }
        }
    }

    private void replaceWrong() {
        for (long gap = 1; gap < edges.vertices && !wrong.isEmpty(); gap += list.allowsRepeats() ? 0 : 1) {
            for (long vertex = gap; vertex < edges.vertices && !wrong.isEmpty(); vertex++) {
                set(wrong.element(), vertex - gap, vertex);
                if (isNew(wrong.element())) {
                    wrong.remove();
                }
            }
        }
    }
}
