/** Makes, validates, answers and shrinks inputs. */
@NullMarked
package prejudge.inputs;

import org.jspecify.annotations.NullMarked;
