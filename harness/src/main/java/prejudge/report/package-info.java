/**
 * Results as terminal text, JSON and HTML. Whatever came from a program or a file name is only ever shown as text:
 * control characters are spelt out, and markup is escaped.
 */
@NullMarked
package prejudge.report;

import org.jspecify.annotations.NullMarked;
