package prejudge.constraints.parse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prejudge.constraints.formula.Claim;
import prejudge.constraints.formula.ClaimParser;
import prejudge.constraints.formula.Formula;
import prejudge.constraints.formula.Property;
import prejudge.constraints.model.Type;

/** Finds the type of each name of a stdin-style input. It is an integer, unless a constraint shows something else. */
final class TypeInference {
    private final Set<String> names = new HashSet<>();
    private final Set<String> counts = new HashSet<>();
    private final Set<String> texts = new HashSet<>();
    private final Set<String> reals = new HashSet<>();
    private final Map<String, Type> stated = new HashMap<>();

    /** The names that have one bound such as {@code 200.000}. Only a second one shows that it has a decimal point. */
    private final Set<String> unclear = new HashSet<>();

    TypeInference(List<LayoutLine> layout, List<ClaimParser.Parsed> claims) {
        for (LayoutLine line : layout) {
            line.allFields()
                    .filter(LayoutLine.Field::isName)
                    .forEach(field -> names.add(field.token().text()));
            line.allFields().forEach(field -> noteCount(field.count()));
            line.parts().forEach(part -> noteCount(part instanceof LayoutLine.Repeat repeat ? repeat.count() : null));
        }
        for (Claim claim :
                claims.stream().flatMap(parsed -> parsed.claim().parts()).toList()) {
            if (claim instanceof Claim.Chain chain) {
                noteChain(chain);
            } else if (claim instanceof Claim.Described described) {
                described.subjects().forEach(subject -> noteProperty(subject, described.property()));
            }
        }
    }

    Type typeOf(String name) {
        if (texts.contains(name)) {
            return Type.STRING;
        }
        if (counts.contains(name)) {
            return Type.LONG;
        }
        return stated.getOrDefault(name, reals.contains(name) ? Type.REAL : Type.LONG);
    }

    private void noteCount(LayoutLine.@Nullable Count count) {
        if (count != null) {
            count.last().parts().forEach(part -> nameOf(part).ifPresent(counts::add));
        }
    }

    private void noteChain(Claim.Chain chain) {
        for (int at = 1; at < chain.groups().size(); at++) {
            for (Formula left : chain.groups().get(at - 1)) {
                for (Formula right : chain.groups().get(at)) {
                    noteBound(left, right);
                    noteBound(right, left);
                }
            }
        }
    }

    private void noteProperty(Formula subject, Property property) {
        if (property instanceof Property.OneOf set) {
            set.values().forEach(value -> noteBound(subject, value));
        }
        nameOf(subject).ifPresent(name -> {
            if (property instanceof Property.Matches) {
                texts.add(name);
            } else if (property instanceof Property.Decimals decimals) {
                stated.put(name, Type.real(decimals.digits(), decimals.exact()));
            } else if (property == Property.Word.REAL) {
                reals.add(name);
            } else if (property == Property.Word.INTEGER) {
                stated.put(name, Type.LONG);
            }
        });
    }

    private void noteBound(Formula side, Formula bound) {
        boolean isAbsolute = side instanceof Formula.Call call
                && (call.function() == Formula.Function.ABS || call.function() == Formula.Function.BARS);
        nameOf(isAbsolute ? side.children().get(0) : side).ifPresent(name -> {
            if (bound instanceof Formula.Text) {
                texts.add(name);
            } else if (bound instanceof Formula.Numeral number && number.real()) {
                boolean isUnclear = number.mayBeThousands() && number.written().endsWith("000");
                if (!isUnclear || !unclear.add(name)) {
                    reals.add(name);
                }
            }
        });
    }

    private Optional<String> nameOf(Formula formula) {
        return Names.reading(formula, names).map(Formula.Name::name);
    }
}
