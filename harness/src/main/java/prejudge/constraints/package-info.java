/**
 * The language of the {@code constraints} and {@code input} keys. Both are parsed into one model, a tree of scopes with
 * their variables and rules. {@link prejudge.constraints.Constraints} validates inputs against that model, and generates
 * inputs from it.
 */
@NullMarked
package prejudge.constraints;

import org.jspecify.annotations.NullMarked;
