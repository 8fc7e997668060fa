/**
 * Compiles and runs programs; knows nothing of right answers.
 *
 * <p>Theory of operation. A {@link prejudge.program.Session} owns one scratch folder and every process. A
 * {@link prejudge.program.Runner} takes a job and gives an execution: a fresh runner starts a process for it, a warm
 * one hands it to a worker JVM. In both, the three streams are files in the runner's own folder, and one watch polls
 * the clocks and the files' sizes and kills what passes a bound. Every process ends through the session, which kills
 * what it left behind. Should the judge itself be killed, a janitor process that waits on a pipe does the same.
 */
@NullMarked
package prejudge.program;

import org.jspecify.annotations.NullMarked;
