/** Saves inputs as cases of a problem, and keeps the saved cases up to date. */
@NullMarked
package prejudge.inputs.store;

import org.jspecify.annotations.NullMarked;
