package prejudge.constraints.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Variable;

/** Prints one part of a stdin-style input. */
final class LinePrinter implements Item.Visitor<RuntimeException> {
    private final TextBuffer text;
    private final Part part;

    /** The columns of the part, by the id of their variable. */
    private final Column[] columns;

    /** The row of the table that is being printed. It is 0 outside a table. */
    private int row;

    private LinePrinter(TextBuffer text, Part part, Column[] columns) {
        this.columns = columns;
        part.columns().forEach((variable, column) -> columns[variable.id] = column);
        this.text = text;
        this.part = part;
    }

    static String print(Input input) {
        TextBuffer text = new TextBuffer();
        new LinePrinter(text, input.root(), new Column[input.model().variables().size()])
                .print(input.model().layout());
        return text.toString();
    }

    private void print(List<? extends Item> items) {
        for (int at = 0; at < items.size(); at++) {
            items.get(at).accept(this);
        }
    }

    @Override
    public void line(Item.Line line) {
        int start = text.size();
        List<Item.Field> fields = line.fields();
        for (int at = 0, count = fields.size(); at < count; at++) {
            Item.Field field = fields.get(at);
            Variable variable = field.variable();
            if (variable == null) {
                text.append(field.word());
                text.append(' ');
                continue;
            }
            Column column = columns[variable.id];
            int end = variable.shape == Variable.Shape.ARRAY ? column.size() : row + 1;
            for (int position = row; position < end; position++) {
                column.appendTo(text, position);
                text.append(' ');
            }
        }
        if (text.size() > start) {
            text.removeLast();
        }
        text.append('\n');
    }

    @Override
    public void choice(Item.Choice choice) {
        print(choice.options().get((int) columns[choice.kind().id].steps(row)));
    }

    @Override
    public void table(Item.Table table) {
        int rows = part.column(table.columns().get(0)).size();
        for (row = 0; row < rows; row++) {
            print(table.row());
        }
        row = 0;
        end(table.until());
    }

    @Override
    public void block(Item.Block block) {
        part.repetitionsOf(block.scope())
                .forEach(repetition -> new LinePrinter(text, repetition, columns).print(block.body()));
        end(block.until());
    }

    private void end(Item.@Nullable Until until) {
        if (until != null && !until.words().isEmpty()) {
            text.append(String.join(" ", until.words()) + "\n");
        }
    }
}
