package prejudge.constraints.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Variable;

/** Conditions that no line states, but that every valid input meets. They keep the generator from hopeless choices. */
final class ImpliedRules implements Item.Visitor<RuntimeException> {
    private final List<Rule.Holds> rules = new ArrayList<>();

    private ImpliedRules() {}

    static List<Rule.Holds> ofCounts(Model model) {
        ImpliedRules implied = new ImpliedRules();
        for (Variable list : model.variables()) {
            if (list.isList() && !list.hasFreeLength()) {
                implied.add(list, Expr.of(list.length), Relation.EQUAL, list.extent.count());
            }
        }
        return List.copyOf(implied.rules);
    }

    static List<Rule.Holds> ofLayout(Model model) {
        ImpliedRules implied = new ImpliedRules();
        model.variables().stream()
                .filter(variable -> variable.type.startsAtZero())
                .forEach(implied::boundsOfType);
        model.layout().forEach(item -> item.accept(implied));
        return implied.rules;
    }

    /** Nobody writes the bounds of a boolean or of the shape of a tree. A count gets its upper bound from the rules. */
    private void boundsOfType(Variable variable) {
        add(variable, Expr.ZERO, Relation.AT_MOST, Expr.of(variable.value));
        long highest = variable.type.range().high().longValue();
        if (highest < Integer.MAX_VALUE) {
            add(variable, Expr.of(variable.value), Relation.AT_MOST, Expr.of(highest));
        }
    }

    static List<Rule.Holds> ofRules(Model model, RuleTable table) {
        ImpliedRules implied = new ImpliedRules();
        table.distinct().forEach(rule -> implied.limitDistinct(rule, table));
        table.graphs().forEach(implied::limitEdges);
        for (Rule rule : model.rules()) {
            if (rule instanceof Rule.Sorted order
                    && table.orderOf(order.variable()).orElseThrow().descending() != order.descending()) {
                implied.limitOpposite(order, table);
            }
        }
        return implied.rules;
    }

    private void add(Variable about, Expr left, Relation relation, Expr right) {
        add(about.declaration, about.scope, left, relation, right);
    }

    private void add(SourceLine line, Scope scope, Expr left, Relation relation, Expr right) {
        rules.add(Rule.Holds.of(line, scope, Condition.Comparison.of(left, relation, right)));
    }

    @Override
    public void line(Item.Line line) {}

    @Override
    public void choice(Item.Choice choice) {
        Variable kind = choice.kind();
        add(kind, Expr.ZERO, Relation.AT_MOST, Expr.of(kind.value));
        Expr options = Expr.of(choice.options().size());
        add(kind, Expr.of(kind.value), Relation.LESS, options);
    }

    @Override
    public void table(Item.Table table) {
        Variable first = table.columns().get(0);
        for (Variable column : table.columns().subList(1, table.columns().size())) {
            add(column, Expr.of(first.length), Relation.EQUAL, Expr.of(column.length));
        }
        body(table.row(), table.until());
    }

    @Override
    public void block(Item.Block block) {
        Scope scope = block.scope();
        add(scope.declaration, requireNonNull(scope.parent), Expr.ZERO, Relation.AT_MOST, scope.extent.count());
        body(block.body(), block.until());
    }

    /** A repetition must not start with the line that ends the repeat. */
    private void body(List<Item> items, Item.@Nullable Until until) {
        items.forEach(item -> item.accept(this));
        if (until == null
                || !(items.get(0) instanceof Item.Line first)
                || first.fields().size() != until.words().size()) {
            return;
        }
        List<Condition> differences = new ArrayList<>();
        Scope scope = until.count().scope;
        for (int at = 0; at < until.words().size(); at++) {
            Variable variable = first.fields().get(at).variable();
            String word = until.words().get(at);
            if (variable == null
                    || variable.isText()
                    || variable.shape == Variable.Shape.ARRAY
                    || !word.matches("-?\\d{1,18}")) {
                return;
            }
            scope = variable.scope;
            differences.add(Condition.Comparison.of(
                    Expr.of(variable.value), Relation.NOT_EQUAL, Expr.of(Long.parseLong(word))));
        }
        if (!differences.isEmpty()) {
            rules.add(Rule.Holds.of(until.count().declaration, scope, new Condition.Any(differences)));
        }
    }

    /** A list of distinct integers cannot be longer than their range. */
    private void limitDistinct(Rule.Distinct rule, RuleTable table) {
        List<Expr> widths = rule.variables().stream()
                .flatMap(variable -> widthOf(variable, table).stream())
                .toList();
        if (widths.size() == rule.variables().size()) {
            Expr options = fold(widths.stream(), Operator.TIMES);
            add(rule.line(), rule.scope(), Expr.of(rule.variables().get(0).length), Relation.AT_MOST, options);
        }
    }

    /** How many integers lie between the bounds of a variable, if it has both. */
    private static Optional<Expr> widthOf(Variable variable, RuleTable table) {
        Expr element = Expr.of(variable.value);
        List<Expr> lows = new ArrayList<>();
        List<Expr> highs = new ArrayList<>();
        for (Rule.Holds rule : table.conditions()) {
            Condition.Comparison order = rule.comparison().orElse(null);
            if (order == null || !order.relation().isAscending() || rule.scope() != variable.scope) {
                continue;
            }
            int gap = order.relation() == Relation.LESS && order.sides().allMatch(Expr::isInteger) ? 1 : 0;
            if (order.right().equals(element) && !order.left().usesIndex()) {
                lows.add(order.left().plus(gap));
            } else if (order.left().equals(element) && !order.right().usesIndex()) {
                highs.add(order.right().plus(-gap));
            }
        }
        if (lows.isEmpty() || highs.isEmpty() || !variable.type.isInteger() || variable.presence != null) {
            return Optional.empty();
        }
        Expr low = fold(lows.stream().limit(3), Operator.MAX);
        Expr high = fold(highs.stream().limit(3), Operator.MIN);
        Expr width = Expr.of(high, Operator.MINUS, low).plus(1);
        return Optional.of(Expr.of(Expr.ZERO, Operator.MAX, width));
    }

    private static Expr fold(Stream<Expr> operands, Operator operator) {
        return operands.reduce((a, b) -> Expr.of(a, operator, b)).orElseThrow();
    }

    private void limitEdges(Rule.Graph graph) {
        Expr edges = Expr.of(graph.from().length);
        Expr treeEdges = Expr.of(Expr.ZERO, Operator.MAX, graph.vertices().plus(-1));
        if (graph.is(Property.GraphTrait.SIMPLE)) {
            Expr pairs = Expr.of(Expr.of(graph.vertices(), Operator.TIMES, treeEdges), Operator.DIVIDE, Expr.of(2));
            add(graph.line(), graph.scope(), edges, Relation.AT_MOST, pairs);
        } else if (graph.is(Property.GraphTrait.FOREST) && !graph.is(Property.GraphTrait.CONNECTED)) {
            add(graph.line(), graph.scope(), edges, Relation.AT_MOST, treeEdges);
        }
    }

    /** A list that is sorted in both directions has equal elements. If they are distinct too, there is at most one. */
    private void limitOpposite(Rule.Sorted order, RuleTable table) {
        Variable list = order.variable();
        if (table.isDistinct(List.of(list), Rule.Distinct.Items.ELEMENTS)) {
            add(order.line(), list.scope, Expr.of(list.length), Relation.AT_MOST, Expr.ONE);
        } else if (!list.isText()) {
            Expr previous = new Expr.Ref(list.value, true, -1, null);
            add(order.line(), list.scope, Expr.of(list.value), Relation.EQUAL, previous);
        }
    }
}
