/** Reads the statements of method-style problems: TopCoder and LeetCode. */
@NullMarked
package prejudge.statement.methods;

import org.jspecify.annotations.NullMarked;
