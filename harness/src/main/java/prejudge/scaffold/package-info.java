/** Writes the files of {@code new}, {@code listen} and {@code init}. An existing problem only gets more lines. */
@NullMarked
package prejudge.scaffold;

import org.jspecify.annotations.NullMarked;
