package prejudge.statement.sites;

import org.jspecify.annotations.Nullable;
import prejudge.problem.Arena;

/**
 * One problem of a saved page, as plain text. A sample, or the format of the input, is between lines of three backticks.
 *
 * @param title empty if only the text can tell it
 * @param arena null if the site is not known, or has no arena of its own
 */
record Page(String title, @Nullable Arena arena, String text) {}
