package prejudge.constraints.input;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Operator;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Values;
import prejudge.constraints.model.Variable;

/** Parses a stdin-style input. It checks the layout, but no rule. An empty line that the layout does not have is skipped. */
final class LineParser implements Item.Visitor<Violation>, Values {
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final int SHOWN_CHARS = 30;

    private final Model model;
    private final String text;
    private final LineScanner in;
    private final BiPredicate<Variable, String> allowsBlank;
    private final List<List<Variable>> variablesOfScopes;

    /** For each variable, the elements that its current repetition has so far. */
    private final Column.Builder[] open;

    /** The variable whose lines are noted, if any. They are needed only for a message. */
    private final @Nullable Variable traced;

    /** The line of each of its elements in all repetitions. */
    private final Column.Builder lines = new Column.Builder(Type.INT, 0);

    private Map<Scope, List<Part>> repetitions = new HashMap<>();

    /** Reads one repetition. */
    private interface Body {
        void read() throws Violation;
    }

    LineParser(Model model, String text, BiPredicate<Variable, String> allowsBlank) {
        this(model, text, allowsBlank, null);
    }

    private LineParser(Model model, String text, BiPredicate<Variable, String> allowsBlank, @Nullable Variable traced) {
        this.traced = traced;
        this.text = text;
        this.model = model;
        this.allowsBlank = allowsBlank;
        in = new LineScanner(text);
        variablesOfScopes = model.scopes().stream().map(model::variablesOf).toList();
        open = model.variables().stream()
                .map(each -> new Column.Builder(each.type, 1))
                .toArray(Column.Builder[]::new);
    }

    Parsed parse() throws Violation {
        Part root = part(model.root(), model.layout());
        if (in.hasMoreWords()) {
            in.skipEmptyLines();
            throw in.mismatch("the layout in 'input' has ended, but there is more text");
        }
        return new Parsed(new Input(model, root), this::lineOf, in.firstSkippedLine());
    }

    private int lineOf(Variable variable, int ordinal) {
        LineParser again = new LineParser(model, text, allowsBlank, variable);
        try {
            again.parse();
        } catch (Violation e) {
            throw new IllegalStateException("the same text was parsed before", e);
        }
        return (int) again.lines.steps(ordinal);
    }

    private Part part(Scope scope, List<Item> items) throws Violation {
        Map<Scope, List<Part>> outer = repetitions;
        repetitions = new HashMap<>();
        read(items);
        Map<Variable, Column> columns = new HashMap<>();
        for (Variable variable : variablesOfScopes.get(scope.id)) {
            columns.put(variable, open[variable.id].build());
            open[variable.id].forgetFrom(0);
        }
        Part part = new Part(scope, columns, repetitions);
        repetitions = outer;
        return part;
    }

    private void read(List<? extends Item> items) throws Violation {
        for (Item item : items) {
            item.accept(this);
        }
    }

    @Override
    public void line(Item.Line line) throws Violation {
        Variable whole = line.wholeString();
        if (whole != null) {
            readWholeLine(whole);
            return;
        }
        Item.Field last = null;
        for (Item.Field field : line.fields()) {
            for (int left = countOf(field); left > 0; left--) {
                if (last == null) {
                    in.skipEmptyLines();
                }
                read(field);
                last = field;
            }
        }
        if (in.isRestOfLineBlank()) {
            in.nextLine();
        } else if (last != null) {
            throw in.mismatch("expected the end of the line after "
                    + (last.variable() == null ? last.word() : last.variable().name));
        }
    }

    private void readWholeLine(Variable variable) throws Violation {
        if (in.isRestOfLineBlank() && !allowsBlank.test(variable, in.restOfLine())) {
            in.skipEmptyLines();
        }
        if (in.charactersLeft() == 0) {
            throw in.missing(variable.name);
        }
        noteLine(variable).add(in.restOfLine());
        in.nextLine();
    }

    private int countOf(Item.Field field) throws Violation {
        Variable variable = field.variable();
        return variable != null && variable.shape == Variable.Shape.ARRAY ? count(variable.extent.count()) : 1;
    }

    private void read(Item.Field field) throws Violation {
        Variable variable = field.variable();
        long integer = variable != null && variable.type.isInteger() ? in.plainInteger() : Operator.NO_LONG;
        if (variable != null && integer != Operator.NO_LONG) {
            noteLine(variable).addSteps(integer);
            return;
        }
        String word = in.word();
        if (word.isEmpty()) {
            throw in.missing(variable == null ? field.word() : variable.nameAt(length(variable)));
        }
        if (variable != null) {
            add(variable, word);
        } else if (!word.equals(field.word())) {
            throw unexpected(field.word(), word);
        }
    }

    private void add(Variable variable, String word) throws Violation {
        try {
            if (variable.type.isInteger()) {
                noteLine(variable).addSteps(Long.parseLong(word));
            } else if (variable.isText()) {
                noteLine(variable).add(word);
            } else {
                noteLine(variable)
                        .add(new BigDecimal(new BigDecimal(REAL.matcher(word).matches() ? word : "").toPlainString()));
            }
        } catch (NumberFormatException e) {
            throw unexpected(
                    (variable.type.isInteger() ? "a 64-bit integer" : "a number") + " for "
                            + variable.nameAt(length(variable)),
                    word);
        }
    }

    private Violation unexpected(String expected, String word) {
        return in.mismatch(
                "expected " + expected + ", but found " + word.substring(0, Math.min(word.length(), SHOWN_CHARS)));
    }

    /** Notes that the next element of a variable stands on this line, and returns the place for that element. */
    private Column.Builder noteLine(Variable variable) {
        if (variable == traced) {
            lines.addSteps(in.line());
        }
        return open[variable.id];
    }

    @Override
    public void choice(Item.Choice choice) throws Violation {
        in.skipEmptyLines();
        String word = in.peekWord();
        int option = choice.words().indexOf(word);
        if (option < 0) {
            String expected = "a line that starts with " + String.join(" or ", choice.words());
            throw word.isEmpty() ? in.missing(expected) : unexpected(expected, word);
        }
        noteLine(choice.kind()).addSteps(option);
        read(choice.options().get(option));
        for (Variable variable : variablesOfScopes.get(choice.kind().scope.id)) {
            Variable.Presence presence = variable.presence;
            boolean isAbsent = presence != null && presence.kind() == choice.kind() && !presence.has(option);
            if (isAbsent && variable.shape != Variable.Shape.ARRAY) {
                noteLine(variable).addAbsent();
            }
        }
    }

    @Override
    public void table(Item.Table table) throws Violation {
        repeat(table.count(), table.until(), () -> read(table.row()));
    }

    @Override
    public void block(Item.Block block) throws Violation {
        List<Part> parts = new ArrayList<>();
        repeat(block.scope().extent.count(), block.until(), () -> parts.add(part(block.scope(), block.body())));
        repetitions.put(block.scope(), List.copyOf(parts));
    }

    private void repeat(Expr count, Item.@Nullable Until until, Body body) throws Violation {
        if (until == null) {
            for (int left = count(count); left > 0; left--) {
                body.read();
            }
            return;
        }
        int done = 0;
        for (; in.hasMoreWords() && (until.words().isEmpty() || !in.nextWords().equals(until.words())); done++) {
            int before = in.charactersLeft();
            body.read();
            if (in.charactersLeft() == before) {
                throw in.mismatch("a repetition reads nothing, so the repeat would never end");
            }
        }
        if (!until.words().isEmpty()) {
            line(new Item.Line(until.words().stream()
                    .map(word -> new Item.Field(word, null))
                    .toList()));
        }
        if (until.count() == traced) {
            lines.addSteps(0);
        }
        open[until.count().id].addSteps(done);
    }

    private int count(Expr expression) throws Violation {
        BigDecimal count = expression.value(this, 0);
        if (count.signum() < 0 || count.compareTo(BigDecimal.valueOf(in.charactersLeft() + 1L)) > 0) {
            throw in.mismatch("the layout asks for " + count.toPlainString()
                    + " items here, but the input does not have that many");
        }
        return count.intValue();
    }

    @Override
    public int length(Variable variable) {
        return open[variable.id].size();
    }

    @Override
    public BigDecimal number(Variable variable, int position) {
        return open[variable.id].number(position);
    }

    @Override
    public String text(Variable variable, int position) {
        return open[variable.id].text(position);
    }

    @Override
    public BigDecimal total(Expr.Sum sum) {
        throw new IllegalArgumentException("a count has no sum");
    }

    @Override
    public int repetition(Scope scope) {
        throw new IllegalArgumentException("a count has no index");
    }
}
