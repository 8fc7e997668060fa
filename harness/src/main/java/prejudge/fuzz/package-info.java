/**
 * One generator, four uses. A generated input is a function of a list of draws. {@code gen} takes the draws from a
 * seed and {@code stress} from many; shrinking deletes and lowers them while the failure stays, and {@code hunt}
 * mutates them while the work rises. Every candidate comes out of the generator, so it is as valid as that makes it.
 */
@NullMarked
package prejudge.fuzz;

import org.jspecify.annotations.NullMarked;
