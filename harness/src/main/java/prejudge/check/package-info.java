/**
 * Output against answer: tokens, values, or an outside checker or interactor. A wrong output is a
 * {@link prejudge.check.CheckResult}; a broken checker is a {@link prejudge.problem.UserInputException}, so the two never mix.
 */
@NullMarked
package prejudge.check;

import org.jspecify.annotations.NullMarked;
