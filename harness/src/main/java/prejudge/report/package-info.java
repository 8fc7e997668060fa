/**
 * Shows results as terminal text, JSON and HTML. Text from a program or a file name stays text: control characters and
 * markup are escaped.
 */
@NullMarked
package prejudge.report;

import org.jspecify.annotations.NullMarked;
