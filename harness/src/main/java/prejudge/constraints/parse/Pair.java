package prejudge.constraints.parse;

import java.util.List;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Relation;

/** One comparison as it is written. */
record Pair(Formula left, Relation relation, Formula right) {
    List<Formula> sides() {
        return List.of(left, right);
    }
}
