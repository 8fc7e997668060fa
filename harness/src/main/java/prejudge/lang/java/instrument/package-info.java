/**
 * Rewrites bytecode, so that a program can run in the warm JVM or count its work.
 */
@NullMarked
package prejudge.lang.java.instrument;

import org.jspecify.annotations.NullMarked;
