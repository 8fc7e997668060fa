/**
 * TopCoder's types and values, in the form that its statements use. A value is the Java object that a method takes or
 * returns: a boxed primitive, a string or an array. The parser follows the declared type, so {@code 3} can be a double.
 */
@NullMarked
package prejudge.literal;

import org.jspecify.annotations.NullMarked;
