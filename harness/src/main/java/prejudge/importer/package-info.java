/**
 * Imports problems from saved TopCoder statements and from Competitive Companion. Each becomes a {@link
 * prejudge.importer.NewProblem}, which is written as a problem folder and a stub. No existing file is overwritten.
 */
@NullMarked
package prejudge.importer;

import org.jspecify.annotations.NullMarked;
