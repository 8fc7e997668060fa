/** The solutions and the harness against their baselines. Each suite prints ratios from one run. */
@NullMarked
package prejudge.benchmarks;

import org.jspecify.annotations.NullMarked;
