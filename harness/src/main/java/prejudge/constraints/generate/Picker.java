package prejudge.constraints.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.input.Column;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Roles;
import prejudge.constraints.plan.RowRule;
import prejudge.constraints.plan.RuleOccurrence;
import prejudge.constraints.plan.Stuck;

/** Picks the values of one quantity, in steps of its last decimal place. Each is the allowed value nearest to a wish. */
final class Picker {
    /** If a value fails a test such as {@code n is prime}, this many values on each side of it are tried. */
    private static final int NEIGHBOURS = 800;
    /** After this many elements it looks again for rules that can no longer be broken. */
    private static final int SETTLE_PERIOD = 32;

    private final Work work;
    private final Quantity quantity;
    private final Variable variable;
    private final Roles.Role role;
    private final List<RuleOccurrence> occurrences = new ArrayList<>();
    private final List<RowRule> rowRules = new ArrayList<>();

    /** Those that apply to the element that is being picked, and that need a test. */
    private final List<RowRule> rowTests = new ArrayList<>();

    private final List<RuleOccurrence> tests = new ArrayList<>();
    private final List<RuleOccurrence> sums = new ArrayList<>();
    private final boolean isDistinct;
    private final boolean hasTests;

    private @Nullable Domain sharedDomain;
    private @Nullable UsedValues used;

    /** The rule that the last value broke. */
    private @Nullable Rule obstacle;

    Picker(Work work, Quantity quantity, List<RuleOccurrence> occurrences, boolean isDistinct) {
        this.work = work;
        this.quantity = quantity;

        this.isDistinct = isDistinct;
        variable = quantity.variable();
        role = work.plan.roles.of(quantity);
        for (RuleOccurrence occurrence : occurrences) {
            if (occurrence.rowRule() != null) {
                rowRules.add(occurrence.rowRule());
                continue;
            }
            this.occurrences.add(occurrence);

            if (occurrence.needsTest()) {
                tests.add(occurrence);
            }
            if (occurrence.isInSum()
                    && quantity.isPerElement()
                    && !role.isSize()
                    && role != Roles.Role.KIND
                    && occurrence.rule().allParts().noneMatch(Expr.Indicator.class::isInstance)) {
                sums.add(occurrence);
            }
        }
        hasTests = !occurrences.isEmpty() || isDistinct || quantity.kind() == Quantity.Kind.CHARS;
    }

    /** See {@link Choices.Spot} for the arguments. */
    long pick(int position, int place, int places, Choices choices) throws Stuck {
        Domain domain = domainAt(position);
        Domain offered =
                sums.isEmpty() || !choices.sharesSums() ? domain : shareOfSum(position, places - place, domain);
        return nearest(
                choices.number(new Choices.Spot(quantity, role, position, place, places), offered), position, domain);
    }

    long pickNear(long wish, int position) throws Stuck {
        return nearest(wish, position, domainAt(position));
    }

    boolean isDistinct() {
        return isDistinct;
    }

    /** Whether the elements do not depend on each other, and each value of one domain is allowed for them all. */
    boolean isFree() {
        return occurrences.isEmpty() && rowRules.isEmpty() && !isDistinct && !quantity.isLength();
    }

    /** Picks all the elements of a free list in one pass. {@code wishes} replace the choices for the first of them. */
    void fillFree(int length, long[] wishes, Choices choices) throws Stuck {
        Column.Builder elements = work.draft.elements(variable);
        for (int at = 0; at < length; at++) {
            if (!work.draft.isPresent(variable, at)) {
                elements.addAbsent();
                continue;
            }
            Domain domain = domainAt(at);
            elements.addSteps(domain.nearest(
                    at < wishes.length
                            ? wishes[at]
                            : choices.number(new Choices.Spot(quantity, role, at, at, length), domain)));
        }
        work.succeeded();
    }

    /** Notes that a value is kept, so that a distinct list does not get it again. */
    void keep(long value) {
        if (used != null) {
            used.take(value);
        }
    }

    private Domain domainAt(int position) throws Stuck {
        Domain domain = sharedDomain != null ? sharedDomain : domainByIntervals(position);
        if (rowRules.isEmpty()) {
            return domain;
        }
        rowTests.clear();
        for (int at = 0; at < rowRules.size(); at++) {
            RowRule rule = rowRules.get(at);
            if (rule.appliesTo(work.draft, position)) {
                domain = rule.narrow(domain, work.draft, position);
                if (domain == null) {
                    throw Stuck.on(rule.rule(), work.plan.model);
                }
                if (rule.needsTest()) {
                    rowTests.add(rule);
                }
            }
        }
        return domain;
    }

    private Domain domainByIntervals(int position) throws Stuck {

        if (position % SETTLE_PERIOD == 1 && occurrences.removeIf(occurrence -> occurrence.isSettled(work.ranges))) {
            tests.retainAll(occurrences);
        }
        List<Interval> allowed = List.of(work.ranges.of(quantity));
        for (RuleOccurrence occurrence : occurrences) {
            allowed = occurrence.narrow(work.ranges, position, allowed);
            if (allowed.isEmpty()) {
                throw Stuck.on(occurrence.rule(), work.plan.model);
            }
        }
        Domain domain = domainOf(allowed);
        sharedDomain = differsByElement() ? null : domain;
        return domain;
    }

    private boolean differsByElement() {
        for (RuleOccurrence occurrence : occurrences) {
            if (occurrence.differsByElement()) {
                return true;
            }
        }
        return false;
    }

    private Domain domainOf(List<Interval> allowed) throws Stuck {
        Domain domain = null;
        for (Interval range : allowed) {
            if (!range.hasLowerBound() || !range.hasUpperBound()) {
                throw Stuck.refusal(
                        variable.declaration,
                        quantity + " has no " + (range.hasLowerBound() ? "upper" : "lower")
                                + " bound, so no input can be generated; add a line such as '1 <= " + quantity
                                + " <= 100' to the constraints");
            }
            // A length that is too large for an int is refused later, with its size.
            Type type = quantity.isLength() ? Type.LONG : variable.type;
            Interval own = range.intersect(type.range()).rounded(type.decimals());
            if (!own.isEmpty()) {
                Domain part = Domain.of(type.stepsOf(own.low()), type.stepsOf(own.high()));
                domain = domain == null ? part : domain.union(part);
            }
        }
        if (domain == null) {
            throw stuck();
        }
        return domain;
    }

    /** The values with which an element takes at most twice its share of what a limited sum has left. */
    private Domain shareOfSum(int position, int elementsLeft, Domain domain) {
        List<Interval> room = List.of(work.ranges.of(quantity).atLeast());
        for (RuleOccurrence occurrence : sums) {
            room = occurrence.narrow(work.ranges, position, room);
        }
        if (room.size() != 1 || !room.get(0).hasUpperBound()) {
            return domain;
        }
        double share = 2 * ((double) variable.type.stepsOf(room.get(0).high()) - domain.low()) / elementsLeft;
        return domain.between(domain.low(), Math.max(domain.low(), (long) Math.ceil(domain.low() + share)));
    }

    private long nearest(long wish, int position, Domain domain) throws Stuck {
        long start = domain.nearest(wish);
        if (isDistinct) {
            if (usedValues().isFull()) {
                throw stuck();
            }
            start = domain.nearest(usedValues().freeNear(start));
        }
        if (hasTests && !passes(start, position)) {
            start = search(start, position, domain);
        }
        return start;
    }

    private UsedValues usedValues() {
        if (used == null) {
            Interval range = work.ranges.of(quantity);
            used = new UsedValues(variable.type.stepsOf(range.low()), variable.type.stepsOf(range.high()));
        }
        return used;
    }

    /** Tries the neighbours of a value that failed a test, and then values ever nearer to the simplest one. */
    private long search(long failed, int position, Domain domain) throws Stuck {
        RowRule.Stride allowed = strideAt(position);
        long stride = allowed.divisor();
        long down = failed - Math.floorMod(failed - allowed.remainder(), stride);
        long up = down;
        for (int step = 0;
                step < NEIGHBOURS && (up < domain.high() || down >= domain.low()) && work.mayTryAgain();
                step++) {
            if (down >= domain.low() && passes(domain.floor(down), position)) {
                return domain.floor(down);
            }
            up = up > domain.high() - stride ? domain.high() : domain.ceiling(up + stride);
            if (passes(up, position)) {
                return up;
            }
            down = Math.min(down, domain.floor(down));
            down = down < Long.MIN_VALUE + stride ? down : down - stride;
        }
        long simplest = domain.ranked(0);
        for (long distance = failed - simplest; distance != 0 && work.mayTryAgain(); ) {
            distance /= 2;
            if (passes(domain.nearest(simplest + distance), position)) {
                return domain.nearest(simplest + distance);
            }
        }
        throw stuck();
    }

    private RowRule.Stride strideAt(int position) {
        for (RowRule rule : rowTests) {
            RowRule.Stride stride = rule.stride(work.draft, position);
            if (stride != null) {
                return stride;
            }
        }
        return tests.stream()
                .flatMap(occurrence -> occurrence.stride(work.ranges, position).stream())
                .findFirst()
                .orElse(new RowRule.Stride(1, 0));
    }

    private boolean passes(long steps, int position) {
        if (used != null && used.has(steps)) {
            return false;
        }
        if (quantity.kind() == Quantity.Kind.CHARS
                && !work.plan.builderOf(variable).hasLength(steps)) {
            return false;
        }
        for (int at = 0; at < rowTests.size(); at++) {
            if (!rowTests.get(at).allows(steps, work.draft, position)) {
                obstacle = rowTests.get(at).rule();
                return false;
            }
        }
        return tests.isEmpty() || passesByIntervals(steps, position);
    }

    private boolean passesByIntervals(long steps, int position) {
        for (RuleOccurrence occurrence : tests) {
            Interval value = Interval.of(quantity.type().numberAt(steps));
            if (occurrence.narrow(work.ranges, position, List.of(value)).isEmpty()) {
                obstacle = occurrence.rule();
                return false;
            }
        }
        return true;
    }

    private Stuck stuck() {
        if (obstacle != null) {
            return Stuck.on(obstacle, work.plan.model);
        }
        return Stuck.at(
                variable.declaration, () -> "no " + (isDistinct ? "distinct " : "") + "value was left for " + quantity);
    }
}
