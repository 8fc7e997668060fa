/**
 * Gives verdicts. {@link prejudge.grade.CaseJudge#judge} is the one method that every command uses for one case, and
 * {@link prejudge.grade.Judge} calls it for all the cases of a problem.
 */
@NullMarked
package prejudge.grade;

import org.jspecify.annotations.NullMarked;
