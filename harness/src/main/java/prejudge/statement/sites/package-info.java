/**
 * Reads the statements of stdin-style problems. Each site has one small reader that gives plain text with LaTeX formulas
 * between dollar signs. Everything after that is shared.
 */
@NullMarked
package prejudge.statement.sites;

import org.jspecify.annotations.NullMarked;
