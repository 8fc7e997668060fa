/**
 * TopCoder's types and values, written as its statements write them. A value is the plain Java object that a method
 * takes or returns: a box, a string or an array. The declared type steers the parser, so {@code 3} can be a double.
 */
@NullMarked
package prejudge.literal;

import org.jspecify.annotations.NullMarked;
