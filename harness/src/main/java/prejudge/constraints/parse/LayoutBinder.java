package prejudge.constraints.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.SourceLine;
import prejudge.constraints.model.Expr;
import prejudge.constraints.model.Extent;
import prejudge.constraints.model.Item;
import prejudge.constraints.model.ParameterNames;
import prejudge.constraints.model.Scope;
import prejudge.constraints.model.Type;
import prejudge.constraints.model.Variable;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;

/** Declares the scopes and the variables: from the lines of {@code input}, or from the parameters of a method. */
final class LayoutBinder {
    private final int firstIndex;
    private final SourceLine key;
    private final Scope root;
    private final List<Scope> scopes = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final Map<String, Variable> named = new LinkedHashMap<>();
    private final List<Item.Choice> choices = new ArrayList<>();
    private final Map<String, Expr> lengths = new HashMap<>();

    /** Where the lines stand. {@code rows} is null outside a table. */
    private record Context(Scope scope, @Nullable Extent rows, TypeInference types) {}

    LayoutBinder(int firstIndex, SourceLine key) {
        this.firstIndex = firstIndex;
        this.key = key;
        root = new Scope(0, null, new Extent(Expr.ONE, firstIndex), key);
        scopes.add(root);
    }

    List<Scope> scopes() {
        return List.copyOf(scopes);
    }

    List<Variable> variables() {
        return List.copyOf(variables);
    }

    /** The names that have been declared so far, for use in one line. */
    Names namesIn(SourceLine line) {
        return new Names(line, root, named, choices, lengths);
    }

    /** {@code rules} is the text of the constraints, which decides how the rows of a parameter are held. */
    void declare(Signature.Parameter parameter, String rules) {
        ValueType declared = parameter.type();
        String name = parameter.name();
        boolean isGrid = declared.depth() == 2 && declared.innermost().kind() == ValueType.Kind.CHAR;
        Type type = switch (declared.innermost().kind()) {
            case INT -> Type.INT;
            case LONG -> Type.LONG;
            case DOUBLE -> Type.REAL;
            case BOOLEAN -> Type.upTo(1);
            default -> declared.innermost().kind() == ValueType.Kind.CHAR && !isGrid ? Type.CHAR : Type.STRING;
        };
        if (!declared.hasAtMostTwoIndexes()) {
            throw key.error("constraints cannot describe a " + declared + "; remove them, and write a generator");
        } else if (declared.depth() == 2 && !isGrid) {
            declareRows(name, type, rules);
            return;
        }
        Variable variable = declare(
                name,
                0,
                key,
                type,
                declared.depth() == 0 ? single(root, null) : list(root, Variable.Shape.ARRAY, null));
        if (declared.kind() == ValueType.Kind.TREE_NODE) {
            Variable.Place place = list(root, Variable.Shape.ARRAY, Expr.of(variable.length));
            add(new ParameterNames(name).children(), key, Type.upTo(3), place);
        }
    }

    private void declareRows(String name, Type type, String rules) {
        ParameterNames names = new ParameterNames(name);
        Expr rows = addLength(names.rows());
        String word = "\\b" + Pattern.quote(name);
        Matcher width = Pattern.compile(word + "\\[i]\\.length ?==? ?([1-9])\\b(?! ?[-+*^])")
                .matcher(rules);
        if (width.find()
                && Pattern.compile(word + "(\\[[^]]+]\\[|_)\\d").matcher(rules).find()) {
            int columns = Integer.parseInt(width.group(1));
            lengths.put(names.width(), Expr.of(columns));
            IntStream.range(0, columns)
                    .forEach(at -> declare(names.column(at), 0, key, type, list(root, Variable.Shape.COLUMN, rows)));
            return;
        }
        if (Pattern.compile(word + " is (rectangular|square|symmetric)")
                .matcher(rules)
                .find()) {
            addLength(names.width());
        }
        Scope row = new Scope(scopes.size(), root, new Extent(rows, firstIndex), key);
        scopes.add(row);
        Variable variable = declare(name, 0, key, type, list(row, Variable.Shape.ARRAY, lengths.get(names.width())));
        lengths.putIfAbsent(names.width(), Expr.of(variable.length));
    }

    private Expr addLength(String name) {
        Expr length = Expr.of(add(name, key, Type.upTo(Integer.MAX_VALUE), single(root, null)).value);
        lengths.put(name, length);
        return length;
    }

    private Variable.Place list(Scope scope, Variable.Shape shape, @Nullable Expr count) {
        return new Variable.Place(scope, shape, count, firstIndex, null);
    }

    List<Item> bind(List<LayoutLine> lines, TypeInference types) {
        return bind(lines, new Context(root, null, types));
    }

    private List<Item> bind(List<LayoutLine> lines, Context context) {
        List<Item> items = new ArrayList<>();
        for (LayoutLine line : lines) {
            if (line instanceof LayoutLine.Repeat repeat) {
                items.add(repeat(repeat, context));
            } else if (line instanceof LayoutLine.OneOf oneOf) {
                items.add(choice(oneOf, context));
            } else {
                items.add(line((LayoutLine.Fields) line, context, name -> null, Map.of()));
            }
        }
        return List.copyOf(items);
    }

    private Item repeat(LayoutLine.Repeat repeat, Context context) {
        Scope scope = context.scope();
        if (repeat.allFields().noneMatch(LayoutLine.Field::isName)
                && !(repeat.body().get(0) instanceof LayoutLine.OneOf)) {
            throw repeat.line().error("expected a value in this repeat");
        }
        Item.Until until = repeat.until() == null ? null : new Item.Until(countOf(repeat, scope), repeat.until());
        Extent extent = extent(repeat.count(), repeat.line(), scope, null);
        boolean hasList = repeat.allFields().anyMatch(field -> field.count() != null)
                || repeat.body().stream().anyMatch(LayoutLine.Repeat.class::isInstance);
        if (hasList || repeat.hasTests()) {
            Scope child = new Scope(scopes.size(), scope, extent, repeat.line());
            scopes.add(child);
            return new Item.Block(child, until, bind(repeat.body(), new Context(child, null, context.types())));
        }
        int firstColumn = variables.size();
        List<Item> row = bind(repeat.body(), new Context(scope, extent, context.types()));
        return new Item.Table(
                extent.count(), until, List.copyOf(variables.subList(firstColumn, variables.size())), row);
    }

    private Variable countOf(LayoutLine.Repeat repeat, Scope scope) {
        if (!(repeat.count().last() instanceof Formula.Name name)
                || !name.indexes().isEmpty()
                || repeat.count().first() != null) {
            throw repeat.line().error("expected a new name for the number of repetitions, as in 'repeat t until 0:'");
        }
        return declare(name.name(), name.at(), repeat.line(), Type.LONG, single(scope, null));
    }

    /** A name may stand in several options. It is then one variable. */
    private Item choice(LayoutLine.OneOf oneOf, Context context) {
        Variable kind = add("the choice", oneOf.line(), Type.INT, placeOf(context, null));
        Map<String, Set<Integer>> optionsWith = new HashMap<>();
        for (int option = 0; option < oneOf.options().size(); option++) {
            for (LayoutLine.Field field : oneOf.options().get(option).stream()
                    .flatMap(LayoutLine::allFields)
                    .toList()) {
                optionsWith
                        .computeIfAbsent(field.token().text(), name -> new HashSet<>())
                        .add(option);
            }
        }
        PresenceFinder presences = name -> {
            Set<Integer> options = Set.copyOf(requireNonNull(optionsWith.get(name)));
            return options.size() == oneOf.options().size() ? null : new Variable.Presence(kind, options);
        };
        List<List<Item.Line>> options = new ArrayList<>();
        for (List<LayoutLine.Fields> lines : oneOf.options()) {
            Map<String, Variable> earlier = new HashMap<>(named);
            earlier.values().removeIf(variable -> variable.id < kind.id);
            options.add(lines.stream()
                    .map(line -> line(line, context, presences, earlier))
                    .toList());
        }
        choices.add(new Item.Choice(kind, List.copyOf(options)));
        return choices.get(choices.size() - 1);
    }

    /** Says in which options a name stands, or null if it is always there. */
    private interface PresenceFinder {
        Variable.@Nullable Presence of(String name);
    }

    /** {@code reusable} has the variables of earlier options. Each is removed from it when it is used. */
    private Item.Line line(
            LayoutLine.Fields line, Context context, PresenceFinder presences, Map<String, Variable> reusable) {
        List<Item.Field> fields = new ArrayList<>();
        for (LayoutLine.Field field : line.fields()) {
            String name = field.token().text();
            if (!field.isName()) {
                fields.add(new Item.Field(name, null));
                continue;
            }
            Variable.Place place = placeOf(field, line.line(), context, presences.of(name));
            Variable variable = reusable.get(name);
            if (variable != null
                    && variable.shape == place.shape()
                    && variable.extent.count().equals(place.count())) {
                reusable.remove(name);
            } else {
                Type type = context.types().typeOf(name);
                variable = declare(name, field.token().at(), line.line(), type, place);
            }
            fields.add(new Item.Field("", variable));
        }
        return new Item.Line(List.copyOf(fields));
    }

    private Variable.Place placeOf(
            LayoutLine.Field field, SourceLine line, Context context, Variable.@Nullable Presence presence) {
        if (field.count() == null) {
            return placeOf(context, presence);
        }
        Extent extent = extent(field.count(), line, context.scope(), presence);
        return new Variable.Place(context.scope(), Variable.Shape.ARRAY, extent.count(), extent.firstIndex(), presence);
    }

    private Variable.Place placeOf(Context context, Variable.@Nullable Presence presence) {
        Extent rows = context.rows();
        return rows == null
                ? single(context.scope(), presence)
                : new Variable.Place(context.scope(), Variable.Shape.COLUMN, rows.count(), rows.firstIndex(), presence);
    }

    private Variable.Place single(Scope scope, Variable.@Nullable Presence presence) {
        return new Variable.Place(scope, Variable.Shape.SINGLE, Expr.ONE, firstIndex, presence);
    }

    private Extent extent(LayoutLine.Count count, SourceLine line, Scope scope, Variable.@Nullable Presence presence) {
        Expr last = new ExprBinder(namesIn(line), List.of(count.last())).bind(count.last());
        if (!last.parts().allMatch(part -> isAllowedInCount(part, scope, presence))) {
            throw line.error(
                    count.last().at(),
                    "a count can use only numbers, and single values that are read before it and not in another repeat or choice");
        }
        return count.first() == null
                ? new Extent(last, firstIndex)
                : new Extent(last.plus(1L - count.first()), count.first());
    }

    private static boolean isAllowedInCount(Expr part, Scope scope, Variable.@Nullable Presence presence) {
        if (part instanceof Expr.Ref ref) {
            Variable.Presence needed = ref.variable().presence;
            boolean isPresent = needed == null || (presence != null && needed.includes(presence));
            return isPresent && !ref.quantity().isPerElement() && scope.isWithin(ref.variable().scope);
        }
        return part instanceof Expr.Constant || part instanceof Expr.Binary || part instanceof Expr.Unary;
    }

    private Variable declare(String name, int at, SourceLine line, Type type, Variable.Place place) {
        if (named.containsKey(name)) {
            throw line.error(at, "the name " + name + " is already used; give each value its own name");
        }
        Variable variable = add(name, line, type, place);
        named.put(name, variable);
        return variable;
    }

    private Variable add(String name, SourceLine line, Type type, Variable.Place place) {
        Variable variable = new Variable(variables.size(), name, line, type, place);
        variables.add(variable);
        return variable;
    }
}
