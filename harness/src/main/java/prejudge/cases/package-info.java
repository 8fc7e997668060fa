/** Turns new inputs into cases: it gets their answers from the reference, and saves them. */
@NullMarked
package prejudge.cases;

import org.jspecify.annotations.NullMarked;
