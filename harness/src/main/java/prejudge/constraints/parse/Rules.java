package prejudge.constraints.parse;

import java.util.List;
import java.util.Objects;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.model.Condition;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;

/** Adds the rules of one line to the list of all rules, and checks the types of their variables. */
record Rules(Names names, List<Rule> all) {
    private static final int MAX_RULES = 5000;

    void add(Rule rule) {
        if (all.size() == MAX_RULES) {
            throw names.error("there are more than " + MAX_RULES + " comparisons; use arrays and repeats");
        }
        all.add(rule);
    }

    Rule.Holds ruleOf(Condition condition) {
        return Rule.Holds.of(names.line(), names.scopeOf(condition.sides()), condition);
    }

    void add(Condition condition) {
        Rule.Holds rule = ruleOf(condition);
        if (rule.parts().anyMatch(Expr.Index.class::isInstance)
                && rule.refs().stream().noneMatch(Expr.Ref::indexed)) {
            throw names.error("i is an index, but this comparison has no element such as a[i]");
        }
        List<Variable.Presence> presences = rule.refs().stream()
                .map(ref -> ref.variable().presence)
                .filter(Objects::nonNull)
                .toList();
        boolean isNeverPresent = presences.stream()
                .anyMatch(one -> presences.stream()
                        .anyMatch(other ->
                                one.kind() == other.kind() && !one.options().intersects(other.options())));
        if (isNeverPresent) {
            throw names.error("this line compares values of different choices, which never stand on one line");
        }
        add(rule);
    }

    void add(Expr left, Relation relation, Expr right) {
        add(Condition.Comparison.of(left, relation, right));
    }

    void between(Expr low, Variable variable, Expr high) {
        if (variable.isText()) {
            throw names.error(variable.name + " is text, but this needs numbers");
        }
        add(low, Relation.AT_MOST, Expr.of(variable.value));
        add(Expr.of(variable.value), Relation.AT_MOST, high);
    }

    void matches(Variable variable, TextPattern pattern) {
        add(new Rule.Matches(names.line(), requireText(variable), pattern));
    }

    void sorted(Variable list, boolean descending, boolean strictly) {
        add(new Rule.Sorted(names.line(), requireAlways(list), descending));
        if (strictly) {
            distinct(List.of(list));
        }
    }

    void distinct(List<Variable> lists) {
        add(new Rule.Distinct(names.line(), lists, Rule.Distinct.Items.ELEMENTS));
    }

    void sameLengths(List<Variable> lists) {
        requireSameScope(lists);
        for (Variable list : lists.subList(1, lists.size())) {
            add(Expr.of(lists.get(0).length), Relation.EQUAL, Expr.of(list.length));
        }
    }

    void requireSameScope(List<Variable> variables) {
        for (Variable variable : variables) {
            if (variable.scope != variables.get(0).scope) {
                throw names.error(variables.get(0).name + " and " + variable.name + " are not in the same repeat");
            }
        }
    }

    Variable requireList(Variable variable) {
        if (!variable.isList()) {
            throw names.error(variable.name
                    + " is a single value, but this needs an array, or a value in a repeat with no array in it");
        }
        return variable;
    }

    /** A column that only some choices have is a list with gaps. */
    Variable requireAlways(Variable variable) {
        if (variable.presence != null && variable.shape == Variable.Shape.COLUMN) {
            throw names.error(
                    "this rule needs " + variable.name + " in every choice; start the line with ? to keep it as text");
        }
        return variable;
    }

    Variable requireText(Variable variable) {
        if (!variable.isText()) {
            throw names.error(variable.name + " is a number, but this needs a string");
        }
        return variable;
    }

    Variable requireReal(Variable variable) {
        if (variable.type.kind() != Type.Kind.REAL) {
            throw names.error(variable.name + " is text, a count or an integer, but this needs a real number");
        }
        return variable;
    }
}
