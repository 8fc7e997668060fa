/**
 * Everything that uses a generator. A generated input is a function of a list of random draws. {@code gen} takes the
 * draws from one seed, and {@code stress} from many. Shrinking deletes and lowers draws while the failure stays. {@code
 * hunt} mutates them to increase the work. Every candidate is made by the generator, so it is as valid as the
 * generator's other inputs.
 */
@NullMarked
package prejudge.fuzz;

import org.jspecify.annotations.NullMarked;
