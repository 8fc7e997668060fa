package prejudge.constraints.formula;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads what a line says about its subjects in words, as in {@code a is distinct} or {@code n in {1, 2}}. */
record PropertyParser(Tokens in, List<Formula> subjects) {
    private static final int MAX_DECIMALS = 15;

    private static final String PROPERTIES =
            "distinct, sorted, increasing, decreasing, non-increasing, odd, even, prime,"
                    + " a permutation, rectangular, square, symmetric, a tree on N, a forest on N, a parent array on N or a graph on N";

    private static final Map<String, Property.Word> WORDS = Map.ofEntries(
            Map.entry("pairwise? distinct/different/unique", Property.Word.DISTINCT),
            Map.entry("sorted", Property.Word.SORTED),
            Map.entry("non -? decreasing", Property.Word.SORTED),
            Map.entry("nondecreasing", Property.Word.SORTED),
            Map.entry("non -? increasing", Property.Word.NON_INCREASING),
            Map.entry("nonincreasing", Property.Word.NON_INCREASING),
            Map.entry("strictly? increasing", Property.Word.INCREASING),
            Map.entry("strictly? decreasing", Property.Word.DECREASING),
            Map.entry("rectangular", Property.Word.RECTANGULAR),
            Map.entry("square", Property.Word.SQUARE),
            Map.entry("symmetric", Property.Word.SYMMETRIC),
            Map.entry("a? prime/primes number/numbers?", Property.Word.PRIME),
            Map.entry("an? integer/integers", Property.Word.INTEGER),
            Map.entry("a? real number/numbers?", Property.Word.REAL));

    static boolean startsProperty(Token token) {
        return token.isAny("is", "are", "in", "has", "have", "matches");
    }

    /** The values of a set. With dots, as in {@code 1, 3, ..., 99}, they are a range with a step. */
    Claim among(List<Formula> values) {
        boolean hasDots = values.stream().anyMatch(Formula.Dots.class::isInstance);
        return hasDots ? range(values) : described(new Property.OneOf(List.copyOf(values)));
    }

    Claim property() {
        Token verb = in.next();
        if (verb.is("matches")) {
            return matches(verb.at() + verb.text().length());
        } else if (verb.is("in") || in.take("in")) {
            return in.take("{") ? set() : interval();
        } else if (verb.isAny("has", "have")) {
            return in.take("all/every/each the? value/values from?") ? allValues() : decimals();
        }
        in.take("all");
        for (Map.Entry<String, Property.Word> word : WORDS.entrySet()) {
            if (in.take(word.getKey())) {
                return described(word.getValue());
            }
        }
        return phrase();
    }

    private Claim described(Property property) {
        return new Claim.Described(subjects, property);
    }

    private Claim matches(int from) {
        String rest = in.line().text().substring(from);
        if (rest.isBlank()) {
            throw in.expected("a regular expression, such as [a-z]+");
        }
        in.moveTo(in.all().size());
        return described(
                new Property.Matches(from + rest.length() - rest.stripLeading().length(), rest.strip()));
    }

    private Claim set() {
        List<Formula> values = new ArrayList<>();
        do {
            values.add(FormulaParser.parse(in));
        } while (in.take(",")
                || in.peek().is("...")
                || (in.peek(-1).is("...") && !in.peek().is("}")));
        in.require("}", "',' or '}'");
        return among(values);
    }

    private Claim range(List<Formula> values) {
        List<Formula> start = values.subList(0, Math.max(0, values.size() - 2));
        boolean isRange = !start.isEmpty()
                && values.get(start.size()) instanceof Formula.Dots
                && (start.size() == 1 || start.stream().allMatch(Formula.Numeral.class::isInstance));
        BigDecimal step = isRange ? stepOf(start) : BigDecimal.ZERO;
        if (step.signum() <= 0) {
            throw in.error(values.get(0).at(), "expected numbers that rise in equal steps, as in {1, 3, ..., 99}");
        }
        Claim bounds = Claim.Chain.between(start.get(0), subjects, values.get(values.size() - 1));
        if (step.equals(BigDecimal.ONE)) {
            return bounds;
        }
        int at = start.get(0).at();
        BigDecimal rest = Operator.MODULO.apply(((Formula.Numeral) start.get(0)).value(), step);
        return new Claim.All(List.of(
                bounds, remainder(new Formula.Numeral(at, step, false, ""), new Formula.Numeral(at, rest, false, ""))));
    }

    /** Zero if the steps differ. */
    private static BigDecimal stepOf(List<Formula> start) {
        Set<BigDecimal> steps = new TreeSet<>();
        for (int i = 1; i < start.size(); i++) {
            steps.add(((Formula.Numeral) start.get(i)).value().subtract(((Formula.Numeral) start.get(i - 1)).value()));
        }
        return steps.size() > 1 ? BigDecimal.ZERO : steps.stream().findFirst().orElse(BigDecimal.ONE);
    }

    private Claim interval() {
        Token opener = in.peek();
        boolean inBrackets = in.take("[/(");
        Formula low = FormulaParser.parse(in);
        in.require(inBrackets ? ",/;/..." : "...", "a set such as {1, 2}, or a range such as [1, 100]");
        Formula high = FormulaParser.parse(in);
        Token closer = in.peek();
        if (inBrackets) {
            in.require("]/)", "']'");
        }
        Relation lower = opener.is("(") ? Relation.LESS : Relation.AT_MOST;
        Relation upper = inBrackets && closer.is(")") ? Relation.LESS : Relation.AT_MOST;
        return new Claim.Chain(List.of(List.of(low), subjects, List.of(high)), List.of(lower, upper));
    }

    private Claim allValues() {
        Formula first = FormulaParser.parse(in);
        in.require("to/...", "'to', as in 'a has all values from 1 to m'");
        return described(new Property.AllValues(first, FormulaParser.parse(in)));
    }

    private Claim decimals() {
        boolean exact = !in.take("at most");
        in.take("exactly");
        Token digits = in.peek();
        if (!digits.text().matches("\\d\\d?") || Integer.parseInt(digits.text()) > MAX_DECIMALS) {
            throw in.expected("a number up to " + MAX_DECIMALS + ", as in 'x has at most 2 decimals'");
        }
        in.next();
        in.require("decimal/decimals place/places?", "'decimals'");
        return described(new Property.Decimals(Integer.parseInt(digits.text()), exact));
    }

    private Claim phrase() {
        int at = in.peek().at();
        if (in.take("a/an? odd/even")) {
            Claim parity = remainder(
                    Formula.Numeral.of(at, 2),
                    Formula.Numeral.of(at, in.peek(-1).is("odd") ? 1 : 0));
            in.take("number/numbers/integer/integers");
            return parity;
        } else if (in.take("a? multiple/multiples of") || in.take("divisible by")) {
            return remainder(FormulaParser.parse(in), Formula.Numeral.of(at, 0));
        } else if (in.take("between")) {
            Formula low = FormulaParser.parse(in);
            in.require("and");
            Claim bounds = Claim.Chain.between(low, subjects, FormulaParser.parse(in));
            in.take(",? inclusive");
            return bounds;
        } else if (in.take("a? permutation/permutations")) {
            return permutation(at);
        } else if (in.take("a/an")) {
            return graph();
        }
        return alternatives();
    }

    private Claim remainder(Formula divisor, Formula rest) {
        List<Formula> remainders = subjects.stream()
                .<Formula>map(subject -> new Formula.Operation(subject.at(), subject, Operator.MODULO, divisor))
                .toList();
        return new Claim.Chain(List.of(remainders, List.of(rest)), List.of(Relation.EQUAL));
    }

    /** Such as {@code 0, 1 or 2}. */
    private Claim alternatives() {
        in.take("either");
        if (!isConstant(in.peek())) {
            throw in.expected(PROPERTIES);
        }
        List<Formula> values = new ArrayList<>(List.of(FormulaParser.parse(in)));
        int end = in.position();
        while ((in.take(",? or") || in.take(",")) && isConstant(in.peek())) {
            Formula value = FormulaParser.parse(in);
            if (Relation.of(in.peek()).isPresent()) {
                break;
            }
            values.add(value);
            end = in.position();
        }
        in.moveTo(end);
        return among(values);
    }

    private static boolean isConstant(Token token) {
        return token.kind() == Token.Kind.NUMBER || token.kind() == Token.Kind.QUOTED || token.is("-");
    }

    private Claim permutation(int at) {
        if (!in.take("of")) {
            return described(new Property.Permutation(Formula.Numeral.of(at, firstNumber()), null));
        }
        boolean inBrackets = in.take("(/{/[");
        Formula first = FormulaParser.parse(in);
        if (first instanceof Formula.Numeral number) {
            for (int next = 1;
                    in.peek().is(",")
                            && in.peek(1).text().equals("" + (number.value().intValue() + next));
                    next++) {
                in.moveTo(in.position() + 2);
            }
        }
        in.require(",? .../to ,?", "a range such as 1..n");
        Formula last = FormulaParser.parse(in);
        if (inBrackets) {
            in.require(")/}/]", "a closing bracket");
        }
        return described(new Property.Permutation(first, last));
    }

    private Claim graph() {
        Set<Property.GraphTrait> traits = EnumSet.noneOf(Property.GraphTrait.class);
        if (in.take("parent array")) {
            traits.addAll(
                    List.of(Property.GraphTrait.CONNECTED, Property.GraphTrait.FOREST, Property.GraphTrait.PARENTS));
        } else if (in.take("tree")) {
            traits.addAll(List.of(Property.GraphTrait.CONNECTED, Property.GraphTrait.FOREST));
        } else if (in.take("forest")) {
            traits.add(Property.GraphTrait.FOREST);
        } else {
            while (in.peek().isAny("connected", "simple", "acyclic", "directed")) {
                Token adjective = in.next();
                if (!adjective.is("directed")) {
                    traits.add(Property.GraphTrait.valueOf(adjective.text().toUpperCase(Locale.ROOT)));
                }
                in.take(",");
            }
            if (in.peek(-1).is("directed") && traits.contains(Property.GraphTrait.SIMPLE)) {
                throw in.error("'simple' ignores the direction; write 'a graph', '(u, v) is distinct' and 'u != v'");
            }
            in.require("graph", PROPERTIES);
        }
        in.require("on", "'on' and the number of vertices");
        Formula vertices = FormulaParser.parse(in);
        in.take("vertices/nodes");
        return described(new Property.Graph(Set.copyOf(traits), vertices, firstNumber()));
    }

    private int firstNumber() {
        return in.take("from") ? in.zeroOrOne() : 1;
    }
}
