/**
 * JMH on a solution's slowest cases. An arena runs code cold, so only the cold runs are compared with the time limit.
 * The warm figures come from a child JVM with the arena's flags, so that it can be killed like any other process.
 */
@NullMarked
package prejudge.tools.bench;

import org.jspecify.annotations.NullMarked;
