/**
 * JMH on a solution's slowest cases. An arena runs code cold, so the gate is one unwarmed call in each of several
 * forks, with the arena's flags. JMH's own runner is a child process, so that a hang ends like any other.
 */
@NullMarked
package prejudge.bench;

import org.jspecify.annotations.NullMarked;
