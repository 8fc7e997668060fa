/**
 * Makes the one file to submit. The compiler's trees give the meaning and the position of each name. The text is edited
 * only at those positions, so the solution's layout and comments are kept.
 */
@NullMarked
package prejudge.tools.paste;

import org.jspecify.annotations.NullMarked;
