package prejudge.grade.compare;

/** Why an output for which no answer is known is wrong, or looks wrong. */
public record Objection(String text, boolean isCertain) {}
