/**
 * Checks outputs and inputs: by tokens, by values, or with the problem's own programs. A wrong output gives a {@link
 * prejudge.check.CheckResult}. A broken checker throws a {@link prejudge.io.UserInputException}.
 */
@NullMarked
package prejudge.check;

import org.jspecify.annotations.NullMarked;
