/** The engine: it runs a list of checks, completes the failure that one finds, and gives the advice. */
@NullMarked
package prejudge.verify;

import org.jspecify.annotations.NullMarked;
