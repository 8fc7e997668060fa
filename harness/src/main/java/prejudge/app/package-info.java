/** The use cases. Each finds its files, calls the packages below it, and reports the result. */
@NullMarked
package prejudge.app;

import org.jspecify.annotations.NullMarked;
