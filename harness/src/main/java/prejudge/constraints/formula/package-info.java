/**
 * Reads formulas as people type or paste them: in plain text, Unicode or LaTeX. The result is a syntax tree that knows
 * nothing about the variables of a problem. Each error names its line and column, and what was expected.
 */
@NullMarked
package prejudge.constraints.formula;

import org.jspecify.annotations.NullMarked;
