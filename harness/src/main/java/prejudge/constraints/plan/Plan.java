package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Quantity;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;

/** All that the generator needs to know about the rules. It is worked out once, before the first input is made. */
public final class Plan {
    public final Model model;
    public final RuleTable rules;
    public final Dimensions dimensions;
    public final Propagator propagator;
    public final List<EdgeList> graphs;
    public final List<Expr.Sum> sums;
    public final Roles roles;

    private final Bounds bounds;
    private final Map<Quantity, List<RuleOccurrence>> occurrences;
    private final Map<Variable, TextBuilder> builders = new HashMap<>();
    private final Interval[] start;

    public Plan(Bounds bounds) throws Stuck {
        this.bounds = bounds;
        model = bounds.model;
        rules = bounds.rules;
        dimensions = bounds.dimensions;
        propagator = bounds.propagator;
        occurrences = RuleOccurrence.byQuantity(rules);
        Map<Variable, Interval> lengths = new HashMap<>();
        for (Variable text : model.variables().stream().filter(Variable::isText).toList()) {
            if (rules.patternsOf(text).isEmpty()) {
                throw Stuck.refusal(
                        text.declaration,
                        "no line says which characters " + text.name
                                + " can have, so no input can be generated; add a line such as '" + text.name
                                + " matches [a-z]*' to the constraints");
            }
            builders.put(text, new TextBuilder(rules.patternsOf(text), model.isWholeString(text)));
            boolean hasNoRepeats = rules.isDistinct(List.of(text), Rule.Distinct.Items.LETTERS);
            Interval possible =
                    hasNoRepeats ? Interval.of(0, builderOf(text).alphabet().length()) : Interval.ALL;
            lengths.put(text, builderOf(text).lengths().intersect(possible));
        }
        Ranges ranges = bounds.rangesFrom(bounds.widest(lengths));
        Optional<Rule> broken = propagator.start(ranges);
        if (broken.isPresent()) {
            throw bounds.contradiction(broken.get());
        }
        start = ranges.save();
        graphs = EdgeList.find(model, rules, dimensions, ranges);
        sums = rules.allParts(Expr.Sum.class);
        roles = new Roles(model, rules, graphs, sums);
    }

    /** The ranges before anything has been chosen, with an empty draft. */
    public Ranges newRanges() {
        return bounds.rangesFrom(start);
    }

    public List<RuleOccurrence> occurrencesOf(Quantity quantity) {
        return occurrences.getOrDefault(quantity, List.of());
    }

    public TextBuilder builderOf(Variable text) {
        return requireNonNull(builders.get(text));
    }

    /**
     * Whether each valid input can be generated. Real numbers and unprintable characters are left out. So are some values
     * of a list that a rule compares with a shorter one, because a list has one range for all its elements.
     */
    public boolean reachesAllInputs() {
        Stream<Stream<Expr.Ref>> together = Stream.concat(
                rules.conditions().stream().map(rule -> rule.refs().stream()),
                sums.stream().map(sum -> sum.term().refs()));
        return model.variables().stream().noneMatch(variable -> variable.type.kind() == Type.Kind.REAL)
                && builders.values().stream().allMatch(TextBuilder::makesAll)
                && together.allMatch(
                        refs -> areParallel(Expr.Ref.indexedLists(refs).toList()));
    }

    private boolean areParallel(List<Variable> lists) {
        return lists.stream().allMatch(list -> dimensions.areParallel(list, lists.get(0)));
    }
}
