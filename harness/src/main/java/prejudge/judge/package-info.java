/**
 * A program and a problem in, verdicts out. A {@link prejudge.judge.Lane} judges one case at a time by one chain of
 * precedence. {@link prejudge.judge.Judge} tries the quick ways first, a warm JVM or fresh ones side by side, and keeps
 * their result only where it cannot be in doubt. Everything else runs alone, as in the arena.
 */
@NullMarked
package prejudge.judge;

import org.jspecify.annotations.NullMarked;
