/**
 * The classes that run beside a submission, in its JVM. They use the JDK alone, and avoid lambdas, which would add to
 * every case's time. The judge sends a {@link prejudge.child.Request} and gets a {@link prejudge.child.Report}; neither
 * travels over a stream that the submission prints to.
 */
@NullMarked
package prejudge.child;

import org.jspecify.annotations.NullMarked;
