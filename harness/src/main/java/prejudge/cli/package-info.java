/** Arguments in, exit code out. Each command finds its files, calls one other package, and shows the result. */
@NullMarked
package prejudge.cli;

import org.jspecify.annotations.NullMarked;
