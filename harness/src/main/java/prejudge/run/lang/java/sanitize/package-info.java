/** Adds checks for overflow and other silent mistakes to the text of a Java program. */
@NullMarked
package prejudge.run.lang.java.sanitize;

import org.jspecify.annotations.NullMarked;
