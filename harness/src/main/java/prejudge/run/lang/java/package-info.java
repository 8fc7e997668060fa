/**
 * The Java language: javac, entry points and JVM flags.
 */
@NullMarked
package prejudge.run.lang.java;

import org.jspecify.annotations.NullMarked;
