package prejudge.constraints.parse;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.ClaimParser;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.formula.Tokens;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.Model;
import prejudge.constraints.model.Rule;
import prejudge.literal.Signature;

/** Reads the lines of {@code input}, or the parameters of a method, together with the lines of {@code constraints}. */
public final class ModelParser {
    private static final int MAX_LINES = 1000;

    private final SourceLine key;
    private final List<ClaimParser.Parsed> claims = new ArrayList<>();
    private final List<String> unchecked = new ArrayList<>();
    private @Nullable Integer statedFirstIndex;

    /**
     * A model, and what the user should know about it.
     *
     * @param unchecked the lines that start with {@code ?}
     * @param notes about the lines that are valid, but may not mean what the user wants
     */
    public record Result(Model model, List<String> unchecked, List<String> notes) {}

    /** {@code key} is the place for errors that belong to no line. */
    public ModelParser(List<SourceLine> lines, SourceLine key) {
        this.key = key;
        requireFew(lines.size());
        List<SourceLine> written =
                lines.stream().filter(line -> !line.isBlankOrComment()).toList();
        boolean isDashedList = written.size() > 1
                && written.stream().allMatch(line -> line.text().strip().startsWith("- "));
        for (SourceLine line : written) {
            if (line.text().strip().startsWith("?")) {
                unchecked.add(line.text().strip());
            } else if (!readFirstIndex(new Tokens(line))) {
                claims.add(ClaimParser.parse(line, isDashedList));
            }
        }
    }

    private boolean readFirstIndex(Tokens in) {
        if (!in.take("-/*? indexes/indices start at/from")) {
            return false;
        }
        int first = in.zeroOrOne();
        in.take(".");
        if (!in.isAtEnd() || (statedFirstIndex != null && statedFirstIndex != first)) {
            throw in.line().error("one line says where all indexes start; for one array, write a[0..n] in 'input'");
        }
        statedFirstIndex = first;
        return true;
    }

    public Result ofMethod(Signature method) {
        LayoutBinder layout = new LayoutBinder(requireNonNullElse(statedFirstIndex, 0), key);
        String rules = claims.stream().map(parsed -> parsed.line().text()).collect(joining("\n"));
        method.parameters().forEach(parameter -> layout.declare(parameter, rules));
        return bind(layout, List.of(), method);
    }

    public Result ofLayout(List<SourceLine> input) {
        requireFew(input.size());
        List<LayoutLine> lines = LayoutParser.parse(input);
        if (lines.isEmpty()) {
            throw key.error("a stdin-style problem also needs the key 'input', with one line for each line of the input"
                    + " file, such as 'n' and then 'a[n]'");
        }
        LayoutBinder layout = new LayoutBinder(requireNonNullElse(statedFirstIndex, 0), key);
        return bind(layout, layout.bind(lines, new TypeInference(lines, claims)), null);
    }

    private Result bind(LayoutBinder layout, List<Item> items, @Nullable Signature method) {
        requireFew(claims.size() + layout.variables().size());
        List<Rule> rules = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (ClaimParser.Parsed parsed : claims) {
            int before = rules.size();
            new RuleBinder(new Rules(layout.namesIn(parsed.line()), rules), statedFirstIndex != null)
                    .bind(parsed.claim());
            notes.addAll(parsed.notes());
            notes.addAll(RuleNotes.about(parsed, rules.subList(before, rules.size()), statedFirstIndex != null));
        }
        Model model = new Model(layout.scopes(), layout.variables(), items, method, List.copyOf(rules));
        return new Result(model, List.copyOf(unchecked), List.copyOf(notes));
    }

    private void requireFew(int count) {
        if (count > MAX_LINES) {
            throw key.error("there are more than " + MAX_LINES + " constraints and variables; use arrays and repeats");
        }
    }
}
