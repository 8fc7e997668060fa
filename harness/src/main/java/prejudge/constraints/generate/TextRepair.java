package prejudge.constraints.generate;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prejudge.constraints.input.Column;
import prejudge.constraints.model.Domain;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Interval;
import prejudge.constraints.model.Rule;
import prejudge.constraints.model.Variable;
import prejudge.constraints.plan.Plan;
import prejudge.constraints.plan.Ranges;
import prejudge.constraints.plan.Roles;

/** Changes single characters of the strings of one variable, for the rules that a regular expression cannot state. */
record TextRepair(
        Variable variable,
        String alphabet,
        boolean isDistinct,
        boolean isSymmetric,
        List<Rule.LetterAt> letters,
        List<Expr.Count> counts) {
    /** Empty if the variable has no such rule. */
    static Optional<TextRepair> of(Plan plan, Variable variable) {
        List<Rule.LetterAt> letters = plan.rules.lettersOf(variable);
        List<Expr.Count> counts = plan.rules.allParts(Expr.Count.class).stream()
                .filter(count -> count.variable() == variable)
                .toList();
        boolean isSymmetric = variable.isText() && plan.rules.isSymmetric(variable);
        boolean isDistinct = plan.rules.isDistinct(List.of(variable), Rule.Distinct.Items.LETTERS);
        if (letters.isEmpty() && counts.isEmpty() && !isSymmetric && !isDistinct) {
            return Optional.empty();
        }
        return Optional.of(new TextRepair(
                variable, plan.builderOf(variable).alphabet(), isDistinct, isSymmetric, letters, counts));
    }

    void apply(Ranges ranges, Choices choices) {
        Column.Builder strings = ranges.draft().elements(variable);
        char[][] rows =
                strings.build().texts().stream().map(String::toCharArray).toArray(char[][]::new);
        boolean[][] fixed = Stream.of(rows).map(row -> new boolean[row.length]).toArray(boolean[][]::new);
        if (isDistinct) {
            Stream.of(rows).forEach(this::makeDistinct);
        }
        if (isSymmetric) {
            mirror(rows);
        }
        letters.forEach(rule -> setLetters(rule, rows, fixed));
        counts.forEach(count -> setCount(count.letter(), ranges.of(count), rows, fixed, choices));
        strings.forgetFrom(0);
        Stream.of(rows).forEach(row -> strings.add(new String(row)));
    }

    private void makeDistinct(char[] row) {
        UsedValues used = new UsedValues(0, alphabet.length() - 1L);
        for (int at = 0; at < Math.min(row.length, alphabet.length()); at++) {
            long free = used.freeNear(alphabet.indexOf(row[at]));
            used.take(free);
            row[at] = alphabet.charAt((int) free);
        }
    }

    private static void mirror(char[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < Math.min(row, rows[row].length); column++) {
                rows[row][column] = row < rows[column].length ? rows[column][row] : rows[row][column];
            }
        }
    }

    private void setLetters(Rule.LetterAt rule, char[][] rows, boolean[][] fixed) {
        for (int[] cell : rule.cells(rows.length, row -> rows[row].length)) {
            if ((rows[cell[0]][cell[1]] == rule.letter()) != rule.equal()) {
                rows[cell[0]][cell[1]] =
                        rule.equal() ? rule.letter() : otherThan(rule.letter()).charAt(0);
            }
            fixed[cell[0]][cell[1]] = true;
        }
    }

    /** Goes once through all the cells, and then fixes the cells that the count needs. */
    private void setCount(char letter, Interval allowed, char[][] rows, boolean[][] fixed, Choices choices) {
        long found = Stream.of(rows)
                .mapToLong(
                        row -> new String(row).chars().filter(c -> c == letter).count())
                .sum();
        long least = allowed.low().longValue();
        long most = allowed.hasUpperBound() ? allowed.high().longValue() : Long.MAX_VALUE;
        String fillers = otherThan(letter);
        int firstRow = choices.start(rows.length);
        long kept = 0;
        for (int i = 0; i < rows.length; i++) {
            int row = (firstRow + i) % rows.length;
            int firstColumn = i == 0 ? choices.start(rows[row].length) : 0;
            for (int j = 0; j < rows[row].length; j++) {
                int column = (firstColumn + j) % rows[row].length;
                boolean isLetter = rows[row][column] == letter;
                if (!fixed[row][column] && (isLetter ? found > most : found < least)) {
                    rows[row][column] = isLetter ? fillerFor(fillers, row, column, rows[row].length, choices) : letter;
                    found += isLetter ? -1 : 1;
                }
                fixed[row][column] |= rows[row][column] == letter && kept++ < least;
            }
        }
    }

    private char fillerFor(String fillers, int row, int column, int length, Choices choices) {
        Domain options = Domain.of(
                fillers.chars().mapToObj(letter -> new long[] {letter, letter}).toList());
        return (char) options.nearest(
                choices.letter(new Choices.Spot(variable.chars, Roles.Role.VALUE, row, column, length), options));
    }

    /** The other characters of the alphabet, and of these only the ones that are not counted, if there are any. */
    private String otherThan(char letter) {
        String others = alphabet.length() > 1 ? alphabet.replace(String.valueOf(letter), "") : alphabet;
        String free = others;
        for (Expr.Count count : counts) {
            free = free.replace(String.valueOf(count.letter()), "");
        }
        return free.isEmpty() ? others : free;
    }
}
