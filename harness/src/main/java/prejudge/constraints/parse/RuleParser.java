package prejudge.constraints.parse;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.SourceLine;
import prejudge.constraints.model.TextPattern;
import prejudge.constraints.model.Variable;

/** Reads one line of {@code constraints}, and adds its rules to the scopes of its variables. */
public final class RuleParser {
    private static final Pattern RELATION =
            Pattern.compile("<=|>=|==|!=|[<>=\u2264\u2265\u2260\u2a7d\u2a7e]|\\\\(leq?|geq?|neq?|lt|gt)\\b");
    private static final Pattern KEYWORD = Pattern.compile("^[^\"'<>=]*?\\s(is|are|matches|in)\\b");
    private static final Pattern LETTER_COMPARISON = Pattern.compile("(==?|!=|\u2260)\\s*'");
    private static final Pattern GRAPH =
            Pattern.compile("an?\\s+(tree|parent array|((?:(?:connected|simple|acyclic),?\\s+)*)graph)\\s+on\\b");
    private static final Pattern ORDER = Pattern.compile("sorted|(non-?|strictly )?(in|de)creasing");
    private static final String PROPERTIES =
            "distinct, sorted, increasing, decreasing, non-increasing, a permutation, rectangular, square, symmetric, a tree on N, a parent array on N or a graph on N";

    private final SourceLine line;
    private final ExprParser in;
    private final RuleBuilder rules;

    public RuleParser(SourceLine line, Scope root, Map<String, Variable> variables) {
        this.line = line;
        rules = new RuleBuilder(line, root);
        in = new ExprParser(line, variables);
    }

    /** Whether a line says that this name is a string. */
    public static boolean makesText(SourceLine line, String name) {
        return Pattern.compile("^[\\w\\s,\\[\\]]*?\\b" + name
                        + "(_i)?\\b[\\w\\s,\\[\\]]*?(\\bmatches\\b|\\bin\\s*\\{\\s*[\"'])")
                .matcher(line.text())
                .find();
    }

    public void parse() {
        Matcher keyword = KEYWORD.matcher(line.text());
        if (!keyword.find()) {
            if (LETTER_COMPARISON.matcher(line.text()).find()) {
                letterAt();
            } else {
                boolean inParentheses = line.text().strip().matches("\\([^()]*\\)[.,;]?") && in.take("\\(");
                chain();
                in.take(inParentheses ? "\\)" : "");
            }
        } else if (keyword.group(1).equals("matches") || keyword.group(1).equals("in")) {
            values();
        } else {
            property();
        }
        in.require("[.,;]?\\s*(#.*)?$", "the end of the line");
    }

    /** Such as {@code 1 <= x, y <= n}. A comma beside a constant starts another comparison. */
    private void chain() {
        List<Expr> left = operands(0);
        for (int step = 1; ; step++) {
            Optional<MatchResult> sign = in.take(RELATION);
            if (sign.isEmpty() && step == 1) {
                throw in.expected("<, <=, ==, !=, >= or >, or the word 'is', 'in' or 'matches'");
            }
            if (sign.isEmpty()) {
                break;
            }
            List<Expr> right = operands(step);
            for (Expr a : left) {
                for (Expr b : right) {
                    compare(a, sign.get().group(), b);
                }
            }
            left = right;
        }
        if (in.take("(,|;|and\\b)(?!\\s*$)")) {
            chain();
        }
    }

    private List<Expr> operands(int step) {
        List<Expr> list = new ArrayList<>(List.of(in.expression()));
        int comma = in.position();
        while (!(list.get(0) instanceof Expr.Constant) && in.take(",(?!\\s*$)")) {
            Expr next = in.expression();
            if (next instanceof Expr.Constant) {
                in.moveTo(comma);
                break;
            }
            if (step > 1) {
                throw line.error(comma, "this comma is ambiguous; put each comparison on a line of its own");
            }
            list.add(next);
            comma = in.position();
        }
        return list;
    }

    private void compare(Expr left, String sign, Expr right) {
        boolean reversed = sign.matches(">=?|\u2265|\u2a7e|\\\\g.*");
        Rule.Relation relation = switch (sign) {
            case "<", ">", "\\lt", "\\gt" -> Rule.Relation.LESS;
            case "=", "==" -> Rule.Relation.EQUAL;
            case "!=", "\u2260", "\\ne", "\\neq" -> Rule.Relation.NOT_EQUAL;
            default -> Rule.Relation.AT_MOST;
        };
        Expr low = reversed ? right : left;
        Expr high = reversed ? left : right;
        markReal(low, high);
        markReal(high, low);
        boolean isOrder = relation == Rule.Relation.LESS || relation == Rule.Relation.AT_MOST;
        if (isOrder && low instanceof Expr.Ref a && high instanceof Expr.Ref b && areNeighbours(a, b)) {
            rules.sorted(a.variable(), a.offset() > b.offset());
            if (relation == Rule.Relation.LESS) {
                rules.distinct(a.variable());
            }
        } else {
            rules.add(low, relation, high);
        }
    }

    /** Such as {@code a[i]} and {@code a[i+1]}. */
    private static boolean areNeighbours(Expr.Ref a, Expr.Ref b) {
        boolean sameList = a.quantity() == a.variable().value && a.quantity() == b.quantity();
        return sameList && a.indexed() && b.indexed() && Math.abs(a.offset() - b.offset()) == 1;
    }

    /** In a stdin-style input, a value that is compared with a number like 0.5 or 1.0 is a real number. */
    private static void markReal(Expr side, Expr bound) {
        if (side instanceof Expr.Ref ref
                && ref.quantity().kind() == Variable.Quantity.Kind.VALUE
                && !ref.variable().scope.layout.isEmpty()
                && looksReal(bound)) {
            ref.variable().type = Variable.Type.REAL;
        }
    }

    /** A large whole number does not, because {@code 2.5 * 10^5} has a decimal point too. */
    private static boolean looksReal(Expr bound) {
        if (!(bound instanceof Expr.Constant constant) || constant.value().scale() <= 0) {
            return false;
        }
        BigDecimal number = constant.value().abs();
        return number.stripTrailingZeros().scale() > 0 || number.compareTo(BigDecimal.valueOf(1000)) <= 0;
    }

    /** Such as {@code grid[i][i] == '.'}. */
    private void letterAt() {
        ExprParser.Use use = in.use();
        Variable variable = rules.requireText(use.variable());
        List<Integer> places = new ArrayList<>(variable.isList() ? List.of() : List.of(0));
        for (ExprParser.Subscript subscript : use.subscripts()) {
            if (subscript.isEach()) {
                in.useIndex(subscript.name());
            }
            places.add(subscript.indexed() ? Rule.LetterAt.INDEX : subscript.offset());
        }
        if (variable.shape == Variable.Shape.COLUMN && places.size() == 1) {
            places.add(0, Rule.LetterAt.INDEX);
        }
        if (places.size() != 2 || use.subscripts().stream().anyMatch(each -> each.indexed() && !each.isEach())) {
            throw line.error("expected one character, such as s[0], grid[0][0] or grid[i][i]");
        }
        boolean equal = in.take("==?");
        in.require(equal ? "" : "!=|\u2260", "== or !=");
        variable.scope.rules.add(new Rule.LetterAt(line, variable, places.get(0), places.get(1), in.letter(), equal));
    }

    /** Such as {@code s, t matches [a-z]+} or {@code a[i] in {1, 2}}. */
    private void values() {
        List<Variable> subjects =
                subjects().stream().map(ExprParser.Use::variable).toList();
        Optional<MatchResult> regex = in.take(Pattern.compile("matches\\s+(.*\\S)"));
        if (regex.isPresent()) {
            try {
                TextPattern pattern = TextPattern.parse(regex.get().group(1));
                subjects.forEach(variable -> rules.matches(variable, pattern));
                return;
            } catch (IllegalArgumentException e) {
                throw line.error(regex.get().start(1), "this regular expression is not valid: " + e.getMessage());
            }
        }
        in.require("in\\s*\\{", "'matches' and a regular expression, or 'in' and a set such as {1, 2}");
        in.inSet = true;
        List<String> texts = new ArrayList<>();
        TreeSet<BigDecimal> numbers = new TreeSet<>();
        do {
            if (subjects.get(0).isText()) {
                texts.add(in.quoted().orElseThrow(() -> in.expected("a string in quotes")));
            } else if (in.expression() instanceof Expr.Constant number) {
                numbers.add(number.value());
            } else {
                throw line.error("a set can contain only constants");
            }
        } while (in.take(","));
        in.require("}", "',' or '}'");
        for (Variable variable : subjects) {
            if (numbers.isEmpty()) {
                rules.matches(variable, TextPattern.oneOf(texts));
            } else {
                numbers.forEach(number -> markReal(Expr.of(variable.value), new Expr.Constant(number)));
                variable.scope.rules.add(new Rule.OneOf(line, rules.requireNumber(variable), List.copyOf(numbers)));
                rules.between(new Expr.Constant(numbers.first()), variable, new Expr.Constant(numbers.last()));
            }
        }
    }

    /** Whole variables, which may be followed by {@code [i]}. */
    private List<ExprParser.Use> subjects() {
        List<ExprParser.Use> uses = new ArrayList<>();
        do {
            int start = in.position();
            ExprParser.Use use = in.use();
            String name = use.variable().name;
            boolean isList = use.variable().isList();
            if (use.subscripts().size() > (isList ? 1 : 0)
                    || !use.subscripts().stream().allMatch(ExprParser.Subscript::isEach)) {
                throw line.error(start, "expected " + name + (isList ? " or " + name + "[i]" : " with no index"));
            }
            uses.add(use);
        } while (in.take(","));
        return uses;
    }

    /** Such as {@code a is distinct}, {@code words(s) is distinct} or {@code (u, v) is a tree on n}. */
    private void property() {
        boolean words = in.take("words\\s*\\(");
        boolean tuple = !words && in.take("\\(");
        List<ExprParser.Use> subjects = subjects();
        in.require(words || tuple ? "\\)" : "", "')'");
        in.require("(is|are)\\b", "'is'");
        List<Variable> variables =
                subjects.stream().map(ExprParser.Use::variable).toList();
        Optional<MatchResult> graph = words ? Optional.empty() : in.take(GRAPH);
        if (graph.isPresent()) {
            graph(variables, graph.get());
        } else if (words) {
            in.require("distinct", "'distinct'");
            variables.forEach(rules::requireText);
            rules.distinct(variables, Rule.Distinct.Items.WORDS);
        } else if (tuple) {
            in.require("distinct", "'distinct', 'a tree on N' or 'a graph on N'");
            variables.forEach(rules::requireList);
            rules.sameLengths(variables);
            rules.distinct(variables, Rule.Distinct.Items.ELEMENTS);
        } else {
            int start = in.position();
            for (ExprParser.Use subject : subjects) {
                in.moveTo(start);
                property(subject);
            }
        }
    }

    private void property(ExprParser.Use subject) {
        Variable variable = subject.variable();
        boolean isWholeList = variable.isList() && subject.subscripts().isEmpty();
        if (isWholeList && variable.isMatrixRow()) {
            throw line.error(ExprParser.onlyRows(variable));
        }
        Optional<String> order = in.take(ORDER).map(MatchResult::group);
        if (order.isPresent()) {
            boolean descending = order.get().matches("non-?increasing|(strictly )?decreasing");
            boolean allowsEqual = order.get().matches("sorted|non.*");
            rules.sorted(variable, descending);
            if (!allowsEqual) {
                rules.distinct(variable);
            }
        } else if (in.take("distinct")) {
            if (variable.isText() && !isWholeList) {
                rules.distinct(List.of(variable), Rule.Distinct.Items.LETTERS);
            } else {
                rules.distinct(variable);
            }
        } else if (in.take("a permutation")) {
            rules.numbered(variable, firstNumber(), Expr.of(variable.length));
            rules.distinct(variable);
        } else {
            String kind = in.take(Pattern.compile("rectangular|square|symmetric"))
                    .orElseThrow(() -> in.expected(PROPERTIES))
                    .group();
            Expr row = Expr.of(rules.requireText(rules.requireList(variable)).chars);
            Expr width = kind.equals("rectangular") ? new Expr.Ref(variable.chars, false, 0) : Expr.of(variable.length);
            rules.add(row, Rule.Relation.EQUAL, width);
            if (kind.equals("symmetric")) {
                variable.scope.rules.add(new Rule.Symmetric(line, variable));
            }
        }
    }

    private void graph(List<Variable> ends, MatchResult phrase) {
        String kind = phrase.group(1);
        String adjectives = requireNonNullElse(phrase.group(2), "");
        boolean parents = kind.equals("parent array");
        boolean tree = parents || kind.equals("tree");
        if (ends.size() != (parents ? 1 : 2)) {
            throw line.error(
                    parents
                            ? "expected one array, as in 'p is a parent array on n'"
                            : "expected the two ends of the edges, as in '(u, v) is a tree on n'");
        }
        Expr n = in.expression();
        if (n.usesIndex()) {
            throw line.error("the number of vertices must be a single value");
        }
        in.take("(vertices|nodes)\\b");
        int first = firstNumber();
        ends.forEach(end -> rules.numbered(end, first, n));
        rules.sameLengths(ends);
        Expr edges = Expr.of(ends.get(0).length);
        Expr treeEdges = Expr.of(n, Expr.Operator.MINUS, Expr.ONE);
        boolean connected = tree || adjectives.contains("connected");
        if (connected) {
            rules.add(treeEdges, tree ? Rule.Relation.EQUAL : Rule.Relation.AT_MOST, edges);
        }
        boolean simple = adjectives.contains("simple");
        if (simple) {
            Expr pairs = Expr.of(Expr.of(n, Expr.Operator.TIMES, treeEdges), Expr.Operator.DIVIDE, Expr.of(2));
            rules.add(Rule.Comparison.implied(line, edges, Rule.Relation.AT_MOST, pairs));
        }
        Variable from = ends.get(0);
        Variable to = parents ? null : ends.get(1);
        boolean acyclic = adjectives.contains("acyclic");
        from.scope.rules.add(new Rule.Graph(line, from, to, n, first, connected, tree || simple, acyclic));
    }

    private int firstNumber() {
        return in.take(Pattern.compile("from\\s+([01])\\b"))
                .map(from -> Integer.parseInt(from.group(1)))
                .orElse(1);
    }
}
