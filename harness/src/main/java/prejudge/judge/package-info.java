/**
 * Gives verdicts. {@link prejudge.judge.CaseJudge#judge} is the one method that every command uses for one case, and
 * {@link prejudge.judge.Judge} calls it for all the cases of a problem.
 */
@NullMarked
package prejudge.judge;

import org.jspecify.annotations.NullMarked;
