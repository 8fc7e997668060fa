/** Runs the submissions of a package: to validate the package, and to infer its time limit. */
@NullMarked
package prejudge.tools.problem;

import org.jspecify.annotations.NullMarked;
