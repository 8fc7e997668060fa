/**
 * The warm JVM, which runs many cases in one process, and the test for which programs may use it.
 */
@NullMarked
package prejudge.run.lang.java.warm;

import org.jspecify.annotations.NullMarked;
