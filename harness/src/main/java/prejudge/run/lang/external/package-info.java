/** The languages whose compiler or interpreter is another program: C, C++, Python and scripts. */
@NullMarked
package prejudge.run.lang.external;

import org.jspecify.annotations.NullMarked;
