/**
 * Writes the keys {@code input} and {@code constraints} from a statement. The formulas name the variables and give their
 * bounds, the samples decide the layout, and a few phrases add the rest. What is not understood becomes a {@code ?} line.
 */
@NullMarked
package prejudge.statement.rules;

import org.jspecify.annotations.NullMarked;
