/**
 * The classes that run in a submission's JVM. They use only the JDK, and avoid lambdas, which would add to every case's
 * time. The judge sends a {@link prejudge.run.child.Request} and gets a {@link prejudge.run.child.Report}. Neither uses a
 * stream that the submission prints to.
 */
@NullMarked
package prejudge.run.child;

import org.jspecify.annotations.NullMarked;
