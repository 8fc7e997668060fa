/**
 * Rewrites bytecode, so that a program can run in the warm JVM or count its work.
 */
@NullMarked
package prejudge.run.lang.java.instrument;

import org.jspecify.annotations.NullMarked;
