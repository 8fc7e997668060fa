package prejudge.tools.paste;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Chooses the name of each declaration in the joined file. In a clash, the solution's own name stays. */
final class Names {
    private final Symbols symbols;
    private final Imports imports;
    private final Map<Element, String> renamed = new HashMap<>();
    private final Set<String> newNames = new HashSet<>();
    /** The JDK's packages are here too, because a class of that name would hide them. */
    private final Set<String> topLevelNames = new HashSet<>(Set.of("java", "javax"));

    private final Map<Element, Scope> scopes = new LinkedHashMap<>();

    /** The names that the code of one top-level class declares, inherits or uses. */
    private static final class Scope {
        /** The variables and types that it declares or inherits. Each hides a top-level class of the same name. */
        final Set<Element> inner = new LinkedHashSet<>();
        /** The top-level classes whose simple name will be written in a place where it was not. */
        final Set<Element> newlyNamed = new HashSet<>();

        final Set<String> innerNames = new HashSet<>();

        void add(Element element) {
            if (!(element instanceof ExecutableElement) && !Symbols.isTopLevel(element) && inner.add(element)) {
                innerNames.add(element.getSimpleName().toString());
            }
        }
    }

    Names(Symbols symbols, Reachability code, Imports imports, TypeElement main, String mainName) {
        this.symbols = symbols;
        this.imports = imports;
        for (TreePath type : code.topLevelClasses()) {
            Scope scope = new Scope();
            scopes.put(symbols.type(type), scope);
            code.walk(type, path -> read(path, scope));
        }
        topLevelNames.add(mainName);
        nameMain(main, mainName);
        for (TreePath path : code.topLevelClasses()) {
            TypeElement type = symbols.type(path);
            String name = type.getSimpleName().toString();
            boolean hidden = scopes.values().stream()
                    .anyMatch(scope -> scope.newlyNamed.contains(type) && scope.innerNames.contains(name));
            boolean reserved = !symbols.isInSolution(path) && imports.isReserved(name);
            if (!type.equals(main) && (hidden || reserved || !topLevelNames.add(name))) {
                rename(Set.of(type));
            }
        }
    }

    private boolean read(TreePath path, Scope scope) {
        Element declared = symbols.declaredBy(path);
        if (declared != null) {
            scope.add(declared);
        }
        if (declared instanceof TypeElement type) {
            symbols.ancestors(type).forEach(owner -> owner.getEnclosedElements().forEach(scope::add));
        }
        Element target = symbols.usedBy(path);
        if (target != null && symbols.isWritten(path, target)) {
            boolean simple = path.getLeaf() instanceof IdentifierTree;
            if (!symbols.isInJdk(target)) {
                if (Symbols.isTopLevel(target) ? !simple : symbols.isImportedMember(path, target)) {
                    scope.newlyNamed.add(Symbols.topLevel(target));
                }
            } else if (simple && symbols.isInSolution(path) && target instanceof TypeElement) {
                imports.reserve(target);
            }
        }
        return true;
    }

    /** The arena requires this name, so any declaration that would hide it is renamed. */
    private void nameMain(TypeElement main, String mainName) {
        boolean changes = !main.getSimpleName().contentEquals(mainName);
        if (changes) {
            renamed.put(main, mainName);
        }
        for (Scope scope : scopes.values()) {
            for (Element element : changes || scope.newlyNamed.contains(main) ? scope.inner : Set.<Element>of()) {
                if (element.getSimpleName().contentEquals(mainName)
                        && symbols.declaration(element) != null
                        && element.getKind() != ElementKind.ENUM_CONSTANT) {
                    rename(Set.of(element));
                }
            }
        }
    }

    /** Gives elements of one name a new one that no source contains, such as {@code Edge2}. */
    void rename(Set<Element> group) {
        Element first = group.iterator().next();
        for (int number = 2; !renamed.containsKey(first); number++) {
            String name = first.getSimpleName().toString() + number;
            if (!symbols.syntax.mentions(name) && !topLevelNames.contains(name) && newNames.add(name)) {
                group.forEach(element -> renamed.put(element, name));
            }
        }
    }

    boolean changesAny() {
        return !renamed.isEmpty();
    }

    boolean isRenamed(Element element) {
        return renamed.containsKey(element);
    }

    String simple(Element element) {
        return renamed.getOrDefault(element, element.getSimpleName().toString());
    }

    /** How to write a class or a static member in the code of {@code user}, a top-level class. */
    String full(Element element, Element user) {
        if (!Symbols.isTopLevel(element)) {
            return full(requireNonNull(element.getEnclosingElement()), user) + "." + simple(element);
        }
        boolean hidden = requireNonNull(scopes.get(user)).innerNames.contains(simple(element));
        return !symbols.isInJdk(element) || (!hidden && canUseSimpleName(element))
                ? simple(element)
                : element.toString();
    }

    /** For a top-level class of the JDK. It is imported if that is needed. */
    boolean canUseSimpleName(Element jdkClass) {
        return !topLevelNames.contains(simple(jdkClass)) && imports.tryToImport(jdkClass);
    }

    /** Whether the solution can still write this member of a JDK class by its simple name. */
    boolean staysImported(Element member) {
        return imports.keepsImportOf(member) && !topLevelNames.contains(simple(member));
    }
}
