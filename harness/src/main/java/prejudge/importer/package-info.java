/**
 * Problems coming in: TopCoder statements as people save them, and what Competitive Companion sends. Each becomes a
 * {@link prejudge.importer.NewProblem}, which is written as a problem folder and a stub, over nothing that exists.
 */
@NullMarked
package prejudge.importer;

import org.jspecify.annotations.NullMarked;
