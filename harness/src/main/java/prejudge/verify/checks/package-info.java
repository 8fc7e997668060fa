/** One file for each {@link prejudge.verify.Check}, and the classes that only one check needs. */
@NullMarked
package prejudge.verify.checks;

import org.jspecify.annotations.NullMarked;
