/**
 * The Java language: javac, entry points and JVM flags.
 */
@NullMarked
package prejudge.lang.java;

import org.jspecify.annotations.NullMarked;
