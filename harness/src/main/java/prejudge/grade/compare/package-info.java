/** Compares an output with an answer, token by token. */
@NullMarked
package prejudge.grade.compare;

import org.jspecify.annotations.NullMarked;
