package prejudge.constraints.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a whole line as a claim: comparisons and properties, joined by commas, {@code and}, {@code or} and {@code if}. */
public final class ClaimParser {

    private static final Pattern LOST_EXPONENT = Pattern.compile("10([4-9]|1[0-8])");

    private final Tokens in;
    private final List<String> notes = new ArrayList<>();

    /** {@code notes} are about the parts that are valid, but may not mean what the writer wants. */
    public record Parsed(SourceLine line, Claim claim, List<String> notes) {}

    private ClaimParser(Tokens in) {
        this.in = in;
    }

    /** {@code inDashedList} tells that this line is one of several that all start with a dash and a blank. */
    public static Parsed parse(SourceLine line, boolean inDashedList) {
        ClaimParser parser = new ClaimParser(new Tokens(line));
        parser.skipBullet(inDashedList);
        parser.noteLostExponent();
        Claim claim = parser.list();
        parser.in.take("./,/;");
        if (!parser.in.isAtEnd()) {
            throw parser.in.expected("the end of the line");
        }
        return new Parsed(line, claim, List.copyOf(parser.notes));
    }

    static Claim inParentheses(Tokens in) {
        return new ClaimParser(in).simple();
    }

    private void skipBullet(boolean inDashedList) {
        if (in.peek().kind() == Token.Kind.NUMBER
                && in.peek(1).isAny(".", ")")
                && in.peek(2).afterBlank()) {
            in.moveTo(2);
        } else if (in.line().text().strip().matches("-\\s.*")) {
            skipDash(inDashedList);
        } else {
            in.take("*/\u2022/\u30fb/\u25e6/\u25aa");
        }
    }

    /** The dash is a minus sign in {@code - 9 <= x <= 9}, and a bullet where a minus sign makes no sense. */
    private void skipDash(boolean inDashedList) {
        List<StringBuilder> sides = new ArrayList<>(List.of(new StringBuilder()));
        for (Token token : in.all().subList(1, in.all().size())) {
            if (Relation.of(token).isPresent()) {
                sides.add(new StringBuilder());
            } else {
                sides.get(sides.size() - 1).append(token.text());
            }
        }
        String first = sides.get(0).toString();
        if (sides.size() > 2 && first.contentEquals(sides.get(2))) {
            return;
        }
        if (!inDashedList && sides.size() > 1 && !first.equals("0") && !first.startsWith("-")) {
            throw in.error(
                    "this dash may be a bullet or a minus sign; remove a bullet, or the blank after a minus sign");
        }
        in.next();
    }

    private void noteLostExponent() {
        for (int ahead = 0;
                in.peek(ahead).kind() != Token.Kind.END && !in.peek(ahead).isAny("{", "matches");
                ahead++) {
            Token token = in.peek(ahead);
            Matcher power = LOST_EXPONENT.matcher(token.text());
            boolean isInPower = in.peek(ahead - 1).is("^") || in.peek(ahead + 1).is("^");
            if (token.kind() == Token.Kind.NUMBER && power.matches() && !isInPower) {
                notes.add("in " + in.line() + ", does " + token.text() + " mean 10^" + power.group(1)
                        + "? A paste often loses the exponent");
                return;
            }
        }
    }

    /** Claims with commas between them. A claim in parentheses or after {@code for} is one more of them. */
    private Claim list() {
        in.descend();
        List<Claim> claims = new ArrayList<>(List.of(conditional()));
        while (true) {
            if (in.take(",? for all/each/every/any?")) {
                skipIndexNames();
                if (!in.isAtEnd() && !in.peek().is(".")) {
                    claims.add(conditional());
                }
            } else if (in.isAtClaimInParentheses() || (in.peek(1).kind() != Token.Kind.END && in.take(",/; and?"))) {
                claims.add(conditional());
            } else {
                in.ascend();
                return claims.size() == 1 ? claims.get(0) : new Claim.All(List.copyOf(claims));
            }
        }
    }

    /** The names in {@code for all i, j} say nothing, unless a relation follows them. */
    private void skipIndexNames() {
        int start = in.position();
        in.take("i/j/k");
        in.take(",/and j");
        if (Relation.of(in.peek()).isPresent() || in.peek().is("in")) {
            in.moveTo(start);
        }
    }

    private Claim conditional() {
        if (in.take("if")) {
            Claim condition = any();
            in.take(",? then?");
            return new Claim.Conditional(condition, list());
        }
        Claim result = any();
        return in.take("if") ? new Claim.Conditional(any(), result) : result;
    }

    private Claim any() {
        List<Claim> claims = new ArrayList<>();
        do {
            claims.add(all());
        } while (in.take("or"));
        return claims.size() == 1 ? claims.get(0) : new Claim.Any(List.copyOf(claims));
    }

    private Claim all() {
        List<Claim> claims = new ArrayList<>();
        do {
            claims.add(simple());
        } while (in.take("and"));
        return claims.size() == 1 ? claims.get(0) : new Claim.All(List.copyOf(claims));
    }

    private Claim simple() {
        if (in.isAtClaimInParentheses() && in.take("(")) {
            Claim inner = list();
            in.require(")");
            return inner;
        }
        List<Formula> subjects = new ArrayList<>(List.of(FormulaParser.parse(in)));
        while (in.take(",? and") || in.take(",")) {
            subjects.add(FormulaParser.parse(in));
        }
        if (PropertyParser.startsProperty(in.peek())) {
            return new PropertyParser(in, List.copyOf(subjects)).property();
        }
        if (Relation.of(in.peek()).isEmpty()) {
            throw in.expected("<, <=, ==, !=, >= or >, or the word 'is', 'in' or 'matches'");
        }
        return isAtRange() ? range(List.copyOf(subjects)) : chain(List.copyOf(subjects));
    }

    /** As in {@code i = 1, 2, ..., n}. */
    private boolean isAtRange() {
        int ahead = 1;
        while (in.peek(ahead).kind() == Token.Kind.NUMBER && in.peek(ahead + 1).is(",")) {
            ahead += 2;
        }
        return in.peek().is("=") && ahead > 1 && in.peek(ahead).is("...");
    }

    private Claim range(List<Formula> subjects) {
        in.require("=");
        List<Formula> values = new ArrayList<>();
        while (values.size() < 2 || !(values.get(values.size() - 2) instanceof Formula.Dots)) {
            in.take(",");
            values.add(FormulaParser.parse(in));
        }
        return new PropertyParser(in, subjects).among(values);
    }

    private Claim chain(List<Formula> first) {
        List<List<Formula>> groups = new ArrayList<>(List.of(first));
        List<Relation> relations = new ArrayList<>();
        while (Relation.of(in.peek()).isPresent()) {
            relations.add(Relation.of(in.next()).orElseThrow());
            groups.add(group(groups, relations.get(relations.size() - 1)));
        }
        return new Claim.Chain(List.copyOf(groups), List.copyOf(relations));
    }

    /** The values after a relation. A comma adds a value to them, or else it starts another claim. */
    private List<Formula> group(List<List<Formula>> before, Relation relation) {
        List<Formula> group = new ArrayList<>(List.of(FormulaParser.parse(in)));
        int firstComma = in.position();
        while (!(group.get(0) instanceof Formula.Numeral) && isAtAnotherValue()) {
            int comma = in.position();
            in.next();
            Formula next = FormulaParser.parse(in);
            if (next instanceof Formula.Numeral) {
                in.moveTo(comma);
                break;
            }
            group.add(next);
        }
        if (group.size() == 1
                || !startsAnotherClaim(before, relation, group, in.all().get(firstComma))) {
            return List.copyOf(group);
        }
        in.moveTo(firstComma);
        return List.of(group.get(0));
    }

    private boolean isAtAnotherValue() {
        int comma = in.position();
        boolean isValue = in.take(",")
                && !in.isAtEnd()
                && !in.peek().isAny("and", "for", "if", "then")
                && !in.isAtClaimInParentheses();
        in.moveTo(comma);
        return isValue;
    }

    private boolean startsAnotherClaim(
            List<List<Formula>> before, Relation relation, List<Formula> group, Token comma) {
        Optional<Relation> next = Relation.of(in.peek());
        if (next.isEmpty()) {
            return PropertyParser.startsProperty(in.peek());
        }
        if (group.stream().anyMatch(Formula.Dots.class::isInstance)) {
            return false;
        }
        boolean repeatsName = group.get(1) instanceof Formula.Name name
                && before.stream()
                        .flatMap(List::stream)
                        .anyMatch(earlier -> earlier instanceof Formula.Name other
                                && other.name().equals(name.name()));
        if (repeatsName || isEquation(relation) || (before.size() > 1 && isEquation(next.get()))) {
            return true;
        }
        if (before.size() > 1) {
            throw in.error(comma.at(), "this comma is ambiguous; put each comparison on a line of its own");
        }
        if (before.get(0).get(0) instanceof Formula.Name) {
            notes.add("in " + in.line() + ", both bounds apply to each value in the middle; if these are two"
                    + " comparisons, put each on a line of its own");
        }
        return false;
    }

    private static boolean isEquation(Relation relation) {
        return relation == Relation.EQUAL || relation == Relation.NOT_EQUAL;
    }
}
