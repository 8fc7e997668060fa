package prejudge.constraints.plan;

import java.util.stream.IntStream;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Primes;

/** Tells whether a condition may hold with the current ranges. It narrows nothing. */
record MayHold(Ranges ranges) implements Condition.Visitor<Boolean> {
    @Override
    public Boolean comparison(Condition.Comparison comparison) {
        Interval difference = ranges.of(comparison.left()).minus(ranges.of(comparison.right()));
        return IntStream.rangeClosed(
                        difference.low().signum(), difference.high().signum())
                .anyMatch(comparison.relation()::holds);
    }

    @Override
    public Boolean prime(Condition.Prime prime) {
        Interval number = ranges.of(prime.number());
        return !number.isPoint() || Primes.isPrime(number.low()) == prime.wanted();
    }

    @Override
    public Boolean all(Condition.All all) {
        return all.conditions().stream().allMatch(each -> each.accept(this));
    }

    @Override
    public Boolean any(Condition.Any any) {
        return any.conditions().stream().anyMatch(each -> each.accept(this));
    }
}
