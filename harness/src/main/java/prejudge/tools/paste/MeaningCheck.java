package prejudge.tools.paste;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.java.source.SyntaxTrees;

/** Checks with the compiler that each member of the joined file still uses every declaration that it used before. */
final class MeaningCheck {
    private final Symbols symbols;
    private final Function<Element, String> nameOf;
    private final Map<Element, String> descriptions = new HashMap<>();

    private MeaningCheck(Symbols symbols, Function<Element, String> nameOf) {
        this.symbols = symbols;
        this.nameOf = nameOf;
    }

    /** The message for the first use that the joined file has lost, if there is one. */
    static Optional<String> firstChange(Symbols original, Reachability code, Names names, Symbols joined) {
        Map<String, List<TreePath>> before = new MeaningCheck(original, names::simple).usesIn(code.nodes().stream());
        Map<String, List<TreePath>> after = new MeaningCheck(
                        joined, element -> element.getSimpleName().toString())
                .usesIn(joined.topLevelClasses().stream().flatMap(type -> SyntaxTrees.nodesBelow(type).stream()));
        return before.entrySet().stream()
                .filter(use -> after.getOrDefault(use.getKey(), List.of()).size()
                        < use.getValue().size())
                .map(use -> messageFor(original, use.getValue().get(0)))
                .findFirst();
    }

    private static String messageFor(Symbols original, TreePath use) {
        Element used = requireNonNull(original.usedBy(use));
        String start = original.place(use) + ": in one file, this code would ";
        if (used.getKind() == ElementKind.CONSTRUCTOR) {
            return start + "call another constructor of " + used.getEnclosingElement()
                    + "; cast the arguments to the types that you mean, in a lambda if this is ::new";
        }
        return start + "no longer use " + used
                + " but something else of that name; rename one of them, or cast the arguments";
    }

    private Map<String, List<TreePath>> usesIn(Stream<TreePath> nodes) {
        return nodes.filter(path -> symbols.usedBy(path) != null && !(symbols.usedBy(path) instanceof PackageElement))
                .collect(groupingBy(this::describeUse, LinkedHashMap::new, toList()));
    }

    private String describeUse(TreePath use) {
        TreePath user = use;
        while (user.getParentPath().getParentPath() != null && !Symbols.isMember(user)) {
            user = user.getParentPath();
        }
        return describe(symbols.declaredBy(user)) + " uses " + describe(symbols.usedBy(use));
    }

    /** A text that is the same for a declaration and for its copy in the joined file. */
    private String describe(@Nullable Element element) {
        if (element == null) {
            return "";
        }
        String known = descriptions.get(element);
        if (known == null) {
            if (Symbols.isTopLevel(element)) {
                known = symbols.isInJdk(element) ? element.toString() : nameOf.apply(element);
            } else {
                // Methods are skipped, because the compiler invents one as the owner of an initialiser's variables.
                Element owner = element.getEnclosingElement();
                while (owner != null && !(owner instanceof TypeElement)) {
                    owner = owner.getEnclosingElement();
                }
                known = describe(owner) + "/" + nameOf.apply(element);
            }
            if (element instanceof ExecutableElement method) {
                known += method.getParameters().stream()
                        .map(parameter -> describe(parameter.asType()))
                        .collect(joining(",", "(", ")"));
            }
            descriptions.put(element, known);
        }
        return known;
    }

    private String describe(TypeMirror type) {
        Types types = symbols.syntax.task.getTypes();
        TypeMirror erased = types.erasure(type);
        if (erased instanceof ArrayType array) {
            return describe(array.getComponentType()) + "[]";
        }
        return types.asElement(erased) instanceof TypeElement element
                ? nameOf.apply(element)
                : erased.getKind().name();
    }
}
