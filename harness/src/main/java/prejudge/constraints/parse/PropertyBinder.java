package prejudge.constraints.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.formula.Property;
import prejudge.constraints.formula.Relation;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.ParameterNames;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Variable;

/** Turns a property of a whole list or string into rules, and refuses one that does not fit the type of its subject. */
final class PropertyBinder {
    private final Rules rules;
    private final Names names;
    private final SourceLine line;
    private final IndexRange range;

    PropertyBinder(Rules rules, IndexRange range) {
        this.rules = rules;
        this.range = range;
        names = rules.names();
        line = names.line();
    }

    void bind(List<Formula> subjects, Property property) {
        if (property instanceof Property.Graph graph) {
            graph(subjects, graph);
        } else if (property == Property.Word.DISTINCT
                && subjects.size() > 1
                && subjects.stream().allMatch(this::isSingleNumber)) {
            differ(subjects.stream()
                    .map(subject -> Expr.of(subject(subject).value))
                    .toList());
        } else {
            subjects.forEach(subject -> bind(subject, property));
        }
    }

    private boolean isSingleNumber(Formula subject) {
        return names.find(subject)
                .map(Names.Use::variable)
                .filter(each -> !each.isList() && !each.isText())
                .isPresent();
    }

    private void differ(List<Expr.Ref> numbers) {
        for (int at = 1; at < numbers.size(); at++) {
            for (Expr earlier : numbers.subList(0, at)) {
                rules.add(earlier, Relation.NOT_EQUAL, numbers.get(at));
            }
        }
    }

    private void bind(Formula subject, Property property) {
        if (property == Property.Word.DISTINCT && !(subject instanceof Formula.Name)) {
            distinctTogether(subject);
        } else if (subject instanceof Formula.Tuple && itemsOf(subject).size() == 1) {
            bind(itemsOf(subject).get(0), property);
        } else if (property instanceof Property.Word word) {
            word(subject, word);
        } else if (property instanceof Property.Matches matches) {
            rules.matches(subject(subject), RegexParser.parse(line, matches));
        } else if (property instanceof Property.OneOf set) {
            strings(names.require(subject), set.values());
        } else if (property instanceof Property.Permutation permutation) {
            permutation(list(subject), permutation);
        } else if (property instanceof Property.AllValues all) {
            allValues(rules.requireAlways(list(subject)), all);
        } else {
            rules.add(new Rule.Decimals(line, rules.requireReal(subject(subject))));
        }
    }

    private List<Formula> itemsOf(Formula subject) {
        return subject instanceof Formula.Tuple tuple
                ? new Ellipses(names).withoutDots(tuple.items())
                : List.of(subject);
    }

    /** A whole variable, which may be followed by index letters. */
    private Variable subject(Formula subject) {
        Names.Use use = names.require(subject);
        return subject(
                use,
                use.variable().isText() ? 0 : use.variable().scope.repeats().size());
    }

    private Variable subject(Names.Use use, int extraIndexes) {
        Variable variable = use.variable();
        int letters = Set.copyOf(names.lettersOf(use)).size();
        if (letters < use.indexes().size() || letters > extraIndexes + (variable.isList() ? 1 : 0)) {
            throw line.error(
                    use.at(),
                    "expected " + variable.name
                            + (variable.isList() ? " or " + variable.name + "[i]" : " with no index"));
        }
        range.requireWhole(variable);
        return variable;
    }

    /** For a matrix, the subject must say that it is about each row. */
    private Variable list(Formula subject) {
        Variable list = rules.requireList(subject(subject));
        if (names.isMatrixRow(list) && names.require(subject).indexes().size() != 1) {
            throw names.unsupportedMatrixRule(subject.at(), list);
        }
        return list;
    }

    private void word(Formula subject, Property.Word word) {
        switch (word) {
            case DISTINCT -> distinct(subject);
            case SORTED -> rules.sorted(list(subject), false, false);
            case INCREASING -> rules.sorted(list(subject), false, true);
            case NON_INCREASING -> rules.sorted(list(subject), true, false);
            case DECREASING -> rules.sorted(list(subject), true, true);
            case RECTANGULAR, SQUARE, SYMMETRIC -> grid(rules.requireList(subject(subject)), word);
            case REAL -> rules.requireReal(subject(subject));
            case INTEGER -> {
                if (!subject(subject).type.isInteger()) {
                    throw line.error(subject.at(), "its type or another line says that this is not an integer");
                }
            }
            case PRIME -> throw new IllegalArgumentException("a condition on numbers is bound by RuleBinder");
        }
    }

    private void distinct(Formula subject) {
        Variable variable = subject(subject);
        if (variable.isText()
                && (!variable.isList() || !names.require(subject).indexes().isEmpty())) {
            rules.add(new Rule.Distinct(line, List.of(variable), Rule.Distinct.Items.LETTERS));
        } else {
            rules.distinct(List.of(list(subject)));
        }
    }

    /** Such as {@code words(s) is distinct} or {@code (x, y) is distinct}. */
    private void distinctTogether(Formula subject) {
        if (subject instanceof Formula.Call call && call.function() == Formula.Function.WORDS) {
            List<Variable> texts = call.arguments().stream()
                    .map(each -> rules.requireText(subject(each)))
                    .toList();
            rules.requireSameScope(texts);
            rules.add(new Rule.Distinct(line, texts, Rule.Distinct.Items.WORDS));
            return;
        }
        List<Variable> lists = itemsOf(subject).stream().map(this::list).toList();
        rules.sameLengths(lists);
        rules.distinct(lists);
    }

    private void grid(Variable grid, Property.Word word) {
        boolean isMatrix = grid.shape == Variable.Shape.ARRAY && grid.scope.parent != null && !grid.isText();
        if (word == Property.Word.RECTANGULAR && names.lengths().containsKey(new ParameterNames(grid.name).width())) {
            // Its declaration has given all the rows one length.
            return;
        }
        if (isMatrix && word != Property.Word.RECTANGULAR) {
            rules.add(Expr.of(grid.length), Relation.EQUAL, grid.scope.extent.count());
        } else {
            Expr width = word == Property.Word.RECTANGULAR
                    ? new Expr.Ref(grid.chars, false, grid.extent.firstIndex(), null)
                    : Expr.of(grid.length);
            rules.add(Expr.of(rules.requireText(grid).chars), Relation.EQUAL, width);
        }
        if (word == Property.Word.SYMMETRIC) {
            rules.add(new Rule.Symmetric(line, rules.requireAlways(grid)));
        }
    }

    /** With one index more than the variable needs, as in {@code s[i] in {'a', 'b'}}, the values are single characters. */
    private void strings(Names.Use use, List<Formula> values) {
        List<String> texts = new ArrayList<>();
        for (Formula value : values) {
            if (!(value instanceof Formula.Text text)) {
                throw line.error(value.at(), "expected a string in quotes");
            }
            texts.add(text.value());
        }
        boolean areLetters = texts.stream().allMatch(text -> text.length() == 1);
        Variable variable = subject(use, areLetters ? 1 : 0);
        boolean isAboutLetters = use.indexes().size() > (variable.isList() ? 1 : 0);
        rules.matches(
                variable, isAboutLetters ? TextPattern.ofLetters(String.join("", texts)) : TextPattern.oneOf(texts));
    }

    /** Such as {@code grid[i][i] == '.'} or {@code s != "end"}. */
    void bindText(Formula subject, Relation relation, Formula.Text text) {
        if (relation != Relation.EQUAL && relation != Relation.NOT_EQUAL) {
            throw line.error(
                    text.at(), "text can be compared only with == and !=; for a range of letters, use 'matches'");
        }
        Names.Use use = names.require(subject);
        Variable variable = rules.requireText(use.variable());
        boolean equal = relation == Relation.EQUAL;
        int wholeIndexes =
                variable.shape == Variable.Shape.ARRAY || text.value().length() != 1 ? 1 : 0;
        if (use.indexes().size() <= (variable.isList() ? wholeIndexes : 0)) {
            TextPattern word = TextPattern.oneOf(List.of(text.value()));
            rules.matches(
                    subject(subject),
                    equal ? word : new TextPattern(() -> word.automaton().complement()));
            return;
        }
        List<Integer> places = new ArrayList<>();
        if (use.indexes().size() == 1) {
            places.add(variable.isList() ? Rule.LetterAt.EACH : 0);
        }
        for (Formula index : use.indexes()) {
            places.add(positionOf(index, places.isEmpty() ? variable.extent : names.root().extent, variable));
        }
        if (places.size() != 2
                || text.value().length() != 1
                || Set.copyOf(names.lettersOf(use)).size() > 1) {
            throw line.error("expected one character, such as s[0], grid[0][0] or grid[i][i]");
        }
        range.requireWhole(variable);
        rules.add(new Rule.LetterAt(
                line, variable, places.get(0), places.get(1), text.value().charAt(0), equal));
    }

    /** Such as {@code s != t}, for two strings or for the two strings of each row. */
    void bindDifferentTexts(List<Formula> sides) {
        List<Variable> texts = sides.stream().map(this::subject).toList();
        long spellings = sides.stream()
                .map(side -> names.require(side).indexes().stream()
                        .map(names::letterOf)
                        .toList())
                .distinct()
                .count();
        if (texts.get(0) == texts.get(1)
                || texts.get(0).isList() != texts.get(1).isList()
                || spellings > 1) {
            throw line.error("expected two strings, as in s != t, or two lists of strings, as in s[i] != t[i]");
        }
        rules.requireSameScope(texts);
        rules.add(new Rule.Distinct(line, texts, Rule.Distinct.Items.ROW));
    }

    private int positionOf(Formula index, Extent extent, Variable variable) {
        if (names.letterOf(index).isPresent()) {
            return Rule.LetterAt.EACH;
        }
        if (!(index instanceof Formula.Numeral number)
                || !number.value().toPlainString().matches("\\d{1,9}")) {
            throw line.error(index.at(), "expected a number or i; for the last character, use 'matches', as in .*a");
        }
        if (number.value().intValue() < extent.firstIndex()) {
            throw line.error(index.at(), "there is no such character, because " + names.indexAdvice(variable));
        }
        return number.value().intValue() - extent.firstIndex();
    }

    private void permutation(Variable list, Property.Permutation permutation) {
        Expr first = single(permutation.first());
        if (!(first instanceof Expr.Constant start) || !first.isInteger()) {
            throw line.error(permutation.first().at(), "expected a whole number");
        }
        Expr last = Expr.of(list.length).plus(start.value().longValue() - 1);
        rules.between(first, rules.requireAlways(list), last);
        rules.distinct(List.of(list));
        if (permutation.last() != null) {
            rules.add(last, Relation.EQUAL, single(permutation.last()));
        }
    }

    private void allValues(Variable list, Property.AllValues all) {
        Expr first = single(all.first());
        Expr last = single(all.last());
        boolean areIntegers = list.type.isInteger() && first.isInteger() && last.isInteger();
        if (!areIntegers || !list.scope.isWithin(names.scopeOf(Stream.of(first, last)))) {
            throw line.error("expected an array of integers, and two integers that are not in a repeat below it");
        }
        rules.add(Expr.of(last, Operator.MINUS, first), Relation.LESS, Expr.of(list.length));
        rules.add(new Rule.AllValues(line, list, first, last));
    }

    private Expr single(Formula formula) {
        Expr number = new ExprBinder(names, List.of(formula)).bind(formula);
        if (number.usesIndex()
                || number.parts().anyMatch(part -> part instanceof Expr.Sum || part instanceof Expr.Count)) {
            throw line.error(formula.at(), "expected a single value, such as n");
        }
        return number;
    }

    private void graph(List<Formula> subjects, Property.Graph graph) {
        List<Formula> items =
                subjects.stream().flatMap(each -> itemsOf(each).stream()).toList();
        List<Variable> ends = items.stream()
                .map(each -> rules.requireAlways(rules.requireList(subject(each))))
                .toList();
        boolean hasParents = graph.traits().contains(Property.GraphTrait.PARENTS);
        if (ends.stream().distinct().count() != ends.size() || ends.size() != (hasParents ? 1 : 2)) {
            throw line.error(
                    hasParents
                            ? "expected one array, as in 'p is a parent array on n'"
                            : "expected the two ends of the edges, as in '(u, v) is a tree on n'");
        }
        Expr vertices = single(graph.vertices());
        Variable from = ends.get(0);
        if (!from.scope.isWithin(names.scopeOf(Stream.of(vertices)))
                || !ends.stream().allMatch(end -> end.type.isInteger())) {
            throw line.error(
                    "the ends must be integers, and the number of vertices must not be in a repeat below them");
        }
        ends.forEach(end -> rules.between(Expr.of(graph.first()), end, vertices.plus(graph.first() - 1L)));
        rules.sameLengths(ends);
        Rule.Graph rule =
                new Rule.Graph(line, from, hasParents ? null : ends.get(1), vertices, graph.first(), graph.traits());
        if (rule.is(Property.GraphTrait.CONNECTED)) {
            rules.add(
                    vertices.plus(-1),
                    rule.is(Property.GraphTrait.FOREST) ? Relation.EQUAL : Relation.AT_MOST,
                    Expr.of(from.length));
        }
        rules.add(rule);
    }
}
