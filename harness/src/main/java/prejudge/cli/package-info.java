/** The command line. Each command parses its flags, calls one use case, and passes the result to a report. */
@NullMarked
package prejudge.cli;

import org.jspecify.annotations.NullMarked;
