package prejudge.constraints.generate;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.shapes.Dice;
import prejudge.constraints.shapes.SpecialNumbers;

/** Gives the values of one input by their patterns. */
final class Filler {
    private static final int FEW_NUMBERS = 3;
    private static final int MAX_PERIOD = 5;
    private static final int RECENT = 8;

    private final Dice dice;
    private final long seed;
    private final int period;
    private final Map<Quantity, Specials> specials = new HashMap<>();
    private final long[] recent = new long[RECENT];
    private int seen;

    private record Specials(long limit, long[] numbers) {}

    Filler(Dice dice) {
        this.dice = dice;
        seed = dice.next();
        period = 2 + dice.below(MAX_PERIOD - 1);
    }

    long number(Fill fill, Choices.Spot spot, Domain domain) {
        return remembered(
                switch (fill) {
                    case LOWEST -> domain.low();
                    case HIGHEST -> domain.high();
                    case EQUAL -> domain.at(0.5);
                    case ASCENDING -> domain.at(shareOf(spot));
                    case DESCENDING -> domain.at(1 - shareOf(spot));
                    case ALTERNATING -> spot.place() % 2 == 0 ? domain.low() : domain.high();
                    case LOW_LAST, HIGH_LAST, HIGH_FIRST ->
                        spot.quantity().isPerElement() ? withOutlier(fill, spot, domain) : domain.at(0.5);
                    case FEW -> keyed(dice.below(FEW_NUMBERS), domain);
                    case PERIODIC -> keyed(spot.place() % period, domain);
                    case PALINDROME -> keyed(Math.min(spot.place(), spot.places() - 1 - spot.place()), domain);
                    case NEAR -> near(domain);
                    case POWERS -> special(spot, domain, SpecialNumbers::powersOfTwo);
                    case PRIMES -> special(spot, domain, SpecialNumbers::largePrimes);
                    case DIVISORS -> special(spot, domain, SpecialNumbers::withManyDivisors);
                    case APART -> apart(spot.role(), domain);
                    case RANDOM -> dice.pick(domain);
                });
    }

    long letter(Fill fill, Choices.Spot spot, Domain options) {
        return switch (fill) {
            case FEW ->
                dice.oneIn(2) ? options.ranked(options.size() - 1) : options.ranked(Math.max(0, options.size() - 2));
            case PERIODIC -> options.ranked(spot.place() % period % options.size());
            case EQUAL -> options.ranked(options.size() / 2);
            case ASCENDING, DESCENDING -> options.ranked(number(fill, spot, Domain.of(0, options.size() - 1)));
            case LOWEST, HIGHEST, ALTERNATING, PALINDROME -> number(fill, spot, options);
            case LOW_LAST, HIGH_LAST, HIGH_FIRST -> withOutlier(fill, spot, options);
            case NEAR, POWERS, PRIMES, DIVISORS, APART, RANDOM -> dice.pick(options);
        };
    }

    private static double shareOf(Choices.Spot spot) {
        return spot.places() < 2 ? 0.5 : spot.place() / (spot.places() - 1.0);
    }

    private static long withOutlier(Fill fill, Choices.Spot spot, Domain domain) {
        boolean isOutlier = spot.place() == (fill == Fill.HIGH_FIRST ? 0 : spot.places() - 1);
        return isOutlier == (fill == Fill.LOW_LAST) ? domain.low() : domain.high();
    }

    /** Notes a value that later ones may be next to. */
    long remembered(long value) {
        recent[seen++ % RECENT] = value;
        return value;
    }

    /** A random value that is the same for the same key and domain. */
    private long keyed(int key, Domain domain) {
        return new Dice(seed + key).pick(domain);
    }

    private long near(Domain domain) {
        long centre = switch (dice.below(4)) {
            case 0 -> domain.low();
            case 1 -> domain.high();
            default -> recent[dice.below(Math.min(seen, RECENT))];
        };
        long step = dice.below(3) - 1;
        return Math.abs(centre) == Long.MAX_VALUE || centre == Long.MIN_VALUE ? centre : centre + step;
    }

    private long apart(Roles.Role role, Domain domain) {
        if (role == Roles.Role.LOWER_END) {
            return domain.low();
        }
        return role == Roles.Role.UPPER_END ? domain.high() : dice.pick(domain);
    }

    /** The special numbers of a quantity are found again only when it can be much higher than before. */
    private long special(Choices.Spot spot, Domain domain, LongFunction<long[]> upTo) {
        Specials known = specials.get(spot.quantity());
        if (known == null || known.limit() < domain.high() / 2) {
            known = new Specials(domain.high(), upTo.apply(domain.high()));
            specials.put(spot.quantity(), known);
        }
        long[] numbers = known.numbers();
        if (numbers.length == 0) {
            return domain.low();
        }
        long number = numbers[spot.quantity().isPerElement() || dice.oneIn(2) ? dice.below(numbers.length) : 0];
        return domain.nearest(number) == number ? number : dice.pick(domain);
    }
}
