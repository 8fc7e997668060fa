package prejudge.tools.paste;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import prejudge.io.UserInputException;

/**
 * Finds the members that some code cannot access because it is in another package. The joined file has no packages, so
 * such a member could be called in place of another, be inherited, or be overridden.
 */
final class HiddenMembers {
    private final Symbols symbols;
    private final Reachability code;
    private final Map<Element, Set<Element>> families = new HashMap<>();
    private final Set<Element> clashing = new LinkedHashSet<>();

    HiddenMembers(Symbols symbols, Reachability code) {
        this.symbols = symbols;
        this.code = code;
        for (TreePath type : code.classes()) {
            for (Symbols.Overriding pair : symbols.overridings(symbols.type(type))) {
                Set<Element> family = familyOf(pair.method());
                family.addAll(List.copyOf(familyOf(pair.inherited())));
                family.forEach(method -> families.put(method, family));
            }
        }
    }

    /** The members that need a new name, in groups that must share it. */
    List<Set<Element>> toRename() {
        code.classes().forEach(type -> symbols.methodsByName(symbols.type(type)).forEach(this::checkDeclarations));
        code.nodes().forEach(this::checkUse);
        return clashing.stream().map(this::familyOf).distinct().toList();
    }

    /** Whether a call of this constructor could choose another one, which cannot be renamed. */
    boolean hasHiddenOverload(TreePath call, ExecutableElement constructor) {
        Element owner = requireNonNull(constructor.getEnclosingElement());
        return ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
                .anyMatch(other -> !other.equals(constructor)
                        && mayBeHidden(other)
                        && mayBeConfused(other, constructor)
                        && !packageOf(other).equals(packageOf(call)));
    }

    private void checkDeclarations(List<ExecutableElement> sameName) {
        for (ExecutableElement hidden : sameName) {
            boolean packagePrivate =
                    mayBeHidden(hidden) && !hidden.getModifiers().contains(Modifier.PROTECTED);
            if (packagePrivate && sameName.stream().anyMatch(other -> mayNewlyOverride(other, hidden))) {
                if (!canRename(hidden)) {
                    throw new UserInputException(
                            symbols.place(requireNonNull(symbols.declaration(hidden))) + ": in one file, " + hidden
                                    + " could be overridden by a method from another package; rename one of them");
                }
                clashing.add(hidden);
            }
        }
    }

    private boolean mayNewlyOverride(Element other, Element hidden) {
        return !packageOf(other).equals(packageOf(hidden))
                && mayBeConfused(other, hidden)
                && !familyOf(hidden).contains(other);
    }

    private void checkUse(TreePath path) {
        Element target = symbols.usedBy(path);
        if (target == null || !symbols.isWritten(path, target)) {
            return;
        }
        ExpressionTree receiver = receiverOf(path.getLeaf());
        List<Set<TypeElement>> searched = new ArrayList<>();
        boolean imported = symbols.isImportedMember(path, target);
        if (imported) {
            searched.add(symbols.ancestors((TypeElement) requireNonNull(target.getEnclosingElement())));
        } else if (receiver == null) {
            symbols.classesAround(path).forEach(type -> searched.add(symbols.ancestors(type)));
        } else {
            searched.add(symbols.ancestors(symbols.syntax.trees.getTypeMirror(new TreePath(path, receiver))));
        }
        boolean seesProtected = (receiver == null && !imported)
                || (receiver instanceof IdentifierTree name
                        && name.getName().toString().matches("this|super"));
        for (Set<TypeElement> ancestors : searched) {
            ancestors.stream()
                    .filter(owner -> code.keeps(owner) && crossesPackages(path, ancestors, owner))
                    .<Element>flatMap(owner -> owner.getEnclosedElements().stream())
                    .filter(other -> other.getSimpleName().equals(target.getSimpleName()))
                    .filter(other -> mayBeHidden(other) && mayBeConfused(other, target))
                    .filter(other -> !(seesProtected && other.getModifiers().contains(Modifier.PROTECTED)))
                    .filter(other -> !familyOf(other).contains(target))
                    .filter(this::canRename)
                    .forEach(clashing::add);
        }
    }

    private static @Nullable ExpressionTree receiverOf(Tree use) {
        if (use instanceof MemberSelectTree select) {
            return select.getExpression();
        }
        return use instanceof MemberReferenceTree reference ? reference.getQualifierExpression() : null;
    }

    /** Whether the use, or a class between it and the owner of a member, is in another package than that owner. */
    private boolean crossesPackages(TreePath use, Set<TypeElement> ancestors, TypeElement owner) {
        return !packageOf(use).equals(packageOf(owner))
                || ancestors.stream()
                        .anyMatch(type -> symbols.ancestors(type).contains(owner)
                                && !packageOf(type).equals(packageOf(owner)));
    }

    private boolean mayBeHidden(Element member) {
        return code.keeps(member)
                && Collections.disjoint(member.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PRIVATE));
    }

    private static boolean mayBeConfused(Element one, Element other) {
        if (one instanceof ExecutableElement first && other instanceof ExecutableElement second) {
            return first.isVarArgs()
                    || second.isVarArgs()
                    || first.getParameters().size() == second.getParameters().size();
        }
        return !(one instanceof ExecutableElement || other instanceof ExecutableElement);
    }

    private boolean canRename(Element member) {
        return familyOf(member).stream()
                .allMatch(each -> symbols.declaration(each) != null && each.getKind() != ElementKind.CONSTRUCTOR);
    }

    /** A method with those that it overrides or is overridden by. Any other member is alone. */
    private Set<Element> familyOf(Element member) {
        return families.computeIfAbsent(member, key -> new LinkedHashSet<>(List.of(member)));
    }

    private Element packageOf(Element element) {
        return symbols.elements.getPackageOf(element);
    }

    private Element packageOf(TreePath path) {
        return packageOf(symbols.type(
                symbols.syntax.topLevelClasses(path.getCompilationUnit()).get(0)));
    }
}
