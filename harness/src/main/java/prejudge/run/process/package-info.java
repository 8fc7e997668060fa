/**
 * Starts, limits, measures and cleans up any process. It knows no programming language.
 *
 * <p>A {@link prejudge.run.process.Session} owns one temporary folder and every process. A {@link prejudge.run.process.Runner}
 * takes a job and returns an execution. The three streams are files in the runner's own folder, and a monitor polls the
 * time, the memory and the sizes of those files.
 */
@NullMarked
package prejudge.run.process;

import org.jspecify.annotations.NullMarked;
