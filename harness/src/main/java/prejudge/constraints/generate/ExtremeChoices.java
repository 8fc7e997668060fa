package prejudge.constraints.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.plan.EdgeList;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.shapes.Dice;
import prejudge.constraints.shapes.Edges;
import prejudge.constraints.shapes.GraphShape;
import prejudge.constraints.shapes.HashTable;

/** The choices of one attempt at an extreme input. */
final class ExtremeChoices implements Choices {
    /** For each attempt, the share of their range that large sizes take. */
    private static final double[] SHARES = {1, 1, 1, 1, 1, 0.92, 0.83, 0.67, 0.5, 0.25, 0.1, 0.01, 0.001, 0.0001};

    static final int ATTEMPTS = SHARES.length;

    /** The attempts before this one keep the pattern of the recipe. */
    private static final int FIRST_OTHER_FILL = 2;

    /** The lowest values leave the most room for later ones, as a rule like {@code r[i] < l[i+1]} needs. */
    private static final int LOWEST_FILL = 4;

    private static final int SAME_SIZE_RETRIES = 100;

    private final Extreme recipe;
    private final int failures;
    private final Fill fill;
    private final Dice dice;
    private final Filler filler;
    private final boolean isRetry;
    private long[] slowValues = {};
    private @Nullable ExtremeChoices retry;

    ExtremeChoices(Extreme recipe, int failures, long seed) {
        this(recipe, failures, new Dice(seed), false);
    }

    private ExtremeChoices(Extreme recipe, int failures, Dice dice, boolean isRetry) {
        this.recipe = recipe;
        this.failures = failures;
        this.dice = dice;
        this.isRetry = isRetry;
        fill = isRetry ? Fill.RANDOM : fillOf(recipe, failures);
        filler = new Filler(dice);
    }

    private static Fill fillOf(Extreme recipe, int failures) {
        if (failures < FIRST_OTHER_FILL) {
            return recipe.fill();
        }
        return failures == LOWEST_FILL ? Fill.LOWEST : Fill.RANDOM;
    }

    boolean isReduced() {
        return SHARES[failures] < 1;
    }

    /** The words for what it asks for, such as {@code a path, highest values}. */
    List<String> description(Plan plan) {
        List<String> words = new ArrayList<>();
        plan.graphs.stream()
                .limit(1)
                .forEach(list -> recipe.shapeOf(list).ifPresent(shape -> words.add(shape.describe(list))));
        for (Item.Choice choice : plan.model.choices()) {
            Long option = recipe.targets().get(choice.kind().value);
            if (option != null && option < choice.words().size()) {
                words.add("lines that start with " + choice.words().get(option.intValue()));
            }
        }
        if (recipe.attacked() != null) {
            words.add("values that collide in a hash table");
            return words;
        }
        words.add((fill == Fill.APART && !plan.roles.has(Roles.Role.LOWER_END) ? Fill.RANDOM : fill).description);
        return words;
    }

    @Override
    public long number(Spot spot, Domain domain) {
        Long target = recipe.targets().isEmpty() ? null : recipe.targets().get(spot.quantity());
        if (spot.role() == Roles.Role.KIND) {
            return target == null || isRetry ? kind(spot, domain) : target;
        }
        boolean isLimit = spot.role() == Roles.Role.LIMIT && recipe.sizes() != Extreme.Sizes.SMALLEST;
        if (target == null && !spot.role().isSize() && !isLimit) {
            HashTable table = isRetry || !spot.quantity().isPerElement() ? null : recipe.attacked();
            if (table == null) {
                return filler.number(fill, spot, domain);
            }
            if (slowValues.length != spot.places()) {
                slowValues = table.slowValues(spot.places(), domain.high());
            }
            return slowValues[spot.place()];
        }
        if (target == null && !isLimit && !wantsLargest(spot.role())) {
            return domain.ranked(Math.min(domain.size() - 1, Math.max(0, failures - 1)));
        }
        Domain upToTarget = target == null ? domain : domain.between(domain.low(), domain.nearest(target));
        boolean isCapped = spot.role().isSize() && recipe.maxSize() < upToTarget.size();
        return filler.remembered(
                (isCapped ? upToTarget.simplest(recipe.maxSize() + 1) : upToTarget).at(SHARES[failures]));
    }

    /** Whatever the values are, the kinds are mixed: in blocks if the values are sorted, in turn if they alternate. */
    private long kind(Spot spot, Domain domain) {
        return switch (spot.quantity().isPerElement() ? fill : Fill.RANDOM) {
            case ASCENDING, DESCENDING -> filler.number(fill, spot, domain);
            case ALTERNATING -> domain.ranked(spot.place() % domain.size());
            default -> dice.pick(domain);
        };
    }

    private boolean wantsLargest(Roles.Role size) {
        return switch (recipe.sizes()) {
            case SMALLEST -> false;
            case LARGEST -> size != Roles.Role.TEST_COUNT;
            case MANY_TESTS -> size == Roles.Role.TEST_COUNT;
            case FULL_TESTS -> true;
        };
    }

    @Override
    public long letter(Spot spot, Domain options) {
        return filler.letter(fill, spot, options);
    }

    /** The first attempt hides that each vertex comes after its parent. The second does not, in case a rule needs that. */
    @Override
    public Optional<Edges> edges(EdgeList list, long vertices, int count) {
        return recipe.shapeOf(list).map(shape -> {
            Edges edges = Edges.of(shape, list, vertices, count, dice);
            return failures == 0 && shape == GraphShape.RANDOM ? edges.shuffled(list, dice) : edges;
        });
    }

    /** In a small version, a target such as half of the largest n must not raise the sizes. */
    @Override
    public boolean comesFirst(Quantity quantity) {
        return recipe.targets().containsKey(quantity) && !recipe.isSmallVersion();
    }

    @Override
    public boolean sharesSums() {
        return fill != Fill.HIGHEST;
    }

    @Override
    public int start(int bound) {
        return dice.below(bound);
    }

    @Override
    public Choices retry(int row, int attempt) {
        if (attempt > SAME_SIZE_RETRIES) {
            return Choices.super.retry(row, attempt);
        }
        if (retry == null) {
            retry = new ExtremeChoices(recipe, failures, dice, true);
        }
        return retry;
    }
}
