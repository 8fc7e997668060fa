package prejudge.constraints.generate;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Values;

/** The items that one rule about distinct rows has seen so far. */
final class SeenRows {
    private final Rule.Distinct rule;
    private final boolean hasKeys;
    private final LongHashSet keys;
    private final Set<Object> items = new HashSet<>();

    SeenRows(Rule.Distinct rule, int rows) {
        this.rule = rule;
        hasKeys = rule.isAboutIntegers();
        keys = new LongHashSet(hasKeys ? rows : 0);
    }

    Rule rule() {
        return rule;
    }

    boolean isNew(Values values, int row) {
        if (hasKeys) {
            return !rule.hasRowAt(values, row) || !keys.contains(rule.keyAt(values, row));
        }
        List<Object> own = rule.itemsAt(values, row);
        return Collections.disjoint(items, own) && new HashSet<>(own).size() == own.size();
    }

    void add(Values values, int row) {
        if (!hasKeys) {
            items.addAll(rule.itemsAt(values, row));
        } else if (rule.hasRowAt(values, row)) {
            keys.add(rule.keyAt(values, row));
        }
    }
}
