/**
 * The one file for the arena. The compiler's trees say what the source means and where each piece of it stands; the
 * text is then edited at those places only, so the contestant's own layout and comments survive.
 */
@NullMarked
package prejudge.paste;

import org.jspecify.annotations.NullMarked;
