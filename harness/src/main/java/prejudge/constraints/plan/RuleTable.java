package prejudge.constraints.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;

/** The rules of a model, sorted by their kind. */
public final class RuleTable {
    private final List<Rule.Holds> conditions = new ArrayList<>();
    private final List<Rule.Matches> patterns = new ArrayList<>();
    private final List<Rule.Distinct> distinct = new ArrayList<>();
    private final Map<Variable, Rule.Sorted> sorted = new HashMap<>();
    private final List<Rule.AllValues> allValues = new ArrayList<>();
    private final Set<Variable> symmetric = new HashSet<>();
    private final List<Rule.LetterAt> letters = new ArrayList<>();
    private final List<Rule.Graph> graphs = new ArrayList<>();

    private final List<Rule.Holds> counts;

    /** The conditions include those that only follow from the layout or from other rules. */
    RuleTable(Model model) {
        Filer filer = new Filer();
        model.rules().forEach(rule -> rule.accept(filer));
        counts = ImpliedRules.ofCounts(model);
        conditions.addAll(0, ImpliedRules.ofLayout(model));
        conditions.addAll(0, counts);
        conditions.addAll(ImpliedRules.ofRules(model, this));
    }

    public List<Rule.Holds> conditions() {
        return Collections.unmodifiableList(conditions);
    }

    /** The rules that each list is as long as its count says. */
    public List<Rule.Holds> counts() {
        return counts;
    }

    /** The different expressions of one kind that the conditions have. */
    public <T extends Expr> List<T> allParts(Class<T> kind) {
        return conditions.stream()
                .flatMap(rule -> rule.allParts(kind))
                .distinct()
                .toList();
    }

    /** The conditions that are a single comparison. */
    Stream<Condition.Comparison> comparisons() {
        return conditions.stream().flatMap(rule -> rule.comparison().stream());
    }

    List<Rule.Matches> patternsOf(Variable variable) {
        return patterns.stream().filter(rule -> rule.variable() == variable).toList();
    }

    public List<Rule.Distinct> distinct() {
        return Collections.unmodifiableList(distinct);
    }

    public boolean isDistinct(List<Variable> variables, Rule.Distinct.Items items) {
        return !distinct.isEmpty()
                && distinct.stream()
                        .anyMatch(rule ->
                                rule.items() == items && rule.variables().equals(variables));
    }

    public Optional<Rule.Sorted> orderOf(Variable list) {
        return Optional.ofNullable(sorted.get(list));
    }

    public List<Rule.AllValues> valuesNeededIn(Variable list) {
        return allValues.isEmpty()
                ? List.of()
                : allValues.stream().filter(rule -> rule.variable() == list).toList();
    }

    public boolean isSymmetric(Variable grid) {
        return symmetric.contains(grid);
    }

    public List<Rule.LetterAt> lettersOf(Variable text) {
        return letters.stream().filter(rule -> rule.variable() == text).toList();
    }

    List<Rule.Graph> graphs() {
        return Collections.unmodifiableList(graphs);
    }

    /** Puts a rule in its list. The result has no meaning. */
    private final class Filer implements Rule.Visitor<Boolean> {
        @Override
        public Boolean holds(Rule.Holds rule) {
            return conditions.add(rule);
        }

        @Override
        public Boolean matches(Rule.Matches rule) {
            return patterns.add(rule);
        }

        /** The type of the variable already says how many decimals a generated number has. */
        @Override
        public Boolean decimals(Rule.Decimals rule) {
            return false;
        }

        @Override
        public Boolean distinct(Rule.Distinct rule) {
            return distinct.add(rule);
        }

        @Override
        public Boolean sorted(Rule.Sorted rule) {
            return sorted.putIfAbsent(rule.variable(), rule) == null;
        }

        @Override
        public Boolean allValues(Rule.AllValues rule) {
            return allValues.add(rule);
        }

        @Override
        public Boolean symmetric(Rule.Symmetric rule) {
            return symmetric.add(rule.variable());
        }

        @Override
        public Boolean letterAt(Rule.LetterAt rule) {
            return letters.add(rule);
        }

        @Override
        public Boolean graph(Rule.Graph rule) {
            return graphs.add(rule);
        }
    }
}
