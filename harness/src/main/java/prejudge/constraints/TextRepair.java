package prejudge.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Changes single characters of generated strings, for the rules that a regular expression cannot state. */
final class TextRepair {

    private final char[][] rows;
    private final boolean[][] fixed;
    private final String alphabet;
    private final Choices choices;

    private TextRepair(String[] strings, String alphabet, Choices choices) {

        this.alphabet = alphabet;
        this.choices = choices;
        rows = Stream.of(strings).map(String::toCharArray).toArray(char[][]::new);
        fixed = Stream.of(strings).map(row -> new boolean[row.length()]).toArray(boolean[][]::new);
    }

    static void apply(Variable variable, Plan plan, Values values, Ranges ranges, Choices choices) {
        Scope scope = variable.scope;
        List<Rule.LetterAt> letters = scope.rules(Rule.LetterAt.class).stream()
                .filter(rule -> rule.variable() == variable)
                .toList();
        List<Expr.Count> counts = plan.comparisons(scope).stream()
                .flatMap(Rule.Comparison::parts)
                .flatMap(part -> part instanceof Expr.Count count && count.variable() == variable
                        ? Stream.of(count)
                        : Stream.empty())
                .distinct()
                .toList();
        boolean symmetric = scope.rules(Rule.Symmetric.class).stream().anyMatch(rule -> rule.variable() == variable);
        boolean distinct = !variable.isList()
                && scope.rules(Rule.Distinct.class).stream()
                        .anyMatch(rule -> rule.items() == Rule.Distinct.Items.LETTERS
                                && rule.variables().contains(variable));
        if (letters.isEmpty() && counts.isEmpty() && !symmetric && !distinct) {
            return;
        }
        String[] strings = values.strings(variable);
        TextRepair repair = new TextRepair(strings, plan.builder(variable).alphabet(), choices);
        if (distinct) {
            repair.makeDistinct();
        }
        if (symmetric) {
            repair.mirror();
        }
        letters.forEach(repair::setLetters);
        counts.forEach(count -> repair.setCount(count, ranges.of(count), counts));
        Arrays.setAll(strings, row -> new String(repair.rows[row]));
    }

    private void makeDistinct() {
        UsedValues used = new UsedValues(0, alphabet.length() - 1L);
        for (int i = 0; i < Math.min(rows[0].length, alphabet.length()); i++) {
            rows[0][i] = alphabet.charAt((int) used.take(alphabet.indexOf(rows[0][i])));
        }
    }

    private void mirror() {
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < Math.min(row, rows[row].length); column++) {
                rows[row][column] = row < rows[column].length ? rows[column][row] : rows[row][column];
            }
        }
    }

    private void setLetters(Rule.LetterAt rule) {
        for (int[] cell : rule.cells(rows.length, row -> rows[row].length)) {
            if ((rows[cell[0]][cell[1]] == rule.letter()) != rule.equal()) {
                rows[cell[0]][cell[1]] = rule.equal()
                        ? rule.letter()
                        : otherThan(rule.letter(), List.of()).charAt(0);
            }
            fixed[cell[0]][cell[1]] = true;
        }
    }

    /** Goes once through all the cells from a random one, and then fixes the cells that the count needs. */
    private void setCount(Expr.Count count, Interval allowed, List<Expr.Count> allCounts) {
        long found = Stream.of(rows)
                .mapToLong(row ->
                        new String(row).chars().filter(c -> c == count.letter()).count())
                .sum();
        long least = allowed.low().longValue();
        long most = allowed.hasUpperBound() ? allowed.high().longValue() : Long.MAX_VALUE;

        String fillers = otherThan(count.letter(), allCounts);
        int firstRow = (int) choices.below(rows.length);
        long kept = 0;
        for (int i = 0; i < rows.length; i++) {
            int row = (firstRow + i) % rows.length;
            int firstColumn = i == 0 ? (int) choices.below(rows[row].length) : 0;
            for (int j = 0; j < rows[row].length; j++) {
                int column = (firstColumn + j) % rows[row].length;
                boolean isLetter = rows[row][column] == count.letter();
                if (!fixed[row][column] && (isLetter ? found > most : found < least)) {
                    rows[row][column] = isLetter
                            ? fillers.charAt(choices.letter(fillers.length(), column, rows[row].length))
                            : count.letter();
                    found += isLetter ? -1 : 1;
                }
                fixed[row][column] |= rows[row][column] == count.letter() && kept++ < least;
            }
        }
    }

    /** The other characters of the alphabet, and of these only the ones that are not counted, if there are any. */
    private String otherThan(char letter, List<Expr.Count> counted) {
        String others = alphabet.length() > 1 ? alphabet.replace(String.valueOf(letter), "") : alphabet;
        String free = others;
        for (Expr.Count count : counted) {
            free = free.replace(String.valueOf(count.letter()), "");
        }
        return free.isEmpty() ? others : free;
    }
}
