package prejudge.inputs.store;

/** A case of {@code gen}, and whether its files had to be written. */
public record GeneratedCase(String name, boolean changed) {}
