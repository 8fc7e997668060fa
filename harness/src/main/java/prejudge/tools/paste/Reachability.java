package prejudge.tools.paste;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.java.source.SyntaxTrees;

/** The classes and members that a program needs in order to compile and to behave the same. */
final class Reachability {
    private final Symbols symbols;
    private final Effects effects;
    private final Predicate<TreePath> keepsWhole;
    private final Set<Tree> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<TreePath> classes = new ArrayList<>();
    private final Deque<TreePath> waiting = new ArrayDeque<>();
    private @Nullable TreePath reflection;

    /** @param keepsWhole whether a class that is needed keeps all its members */
    Reachability(Symbols symbols, List<? extends Element> roots, Predicate<TreePath> keepsWhole) {
        this.symbols = symbols;
        this.keepsWhole = keepsWhole;
        effects = new Effects(symbols);
        roots.forEach(this::reach);
        while (!waiting.isEmpty()) {
            while (!waiting.isEmpty()) {
                read(waiting.remove());
            }
            classes.forEach(this::keepOverrides);
            if (reflection != null) {
                classes.forEach(type -> Symbols.membersOf(type).forEach(this::keep));
            }
            if (waiting.isEmpty()) {
                classes.forEach(this::keepOneConstructor);
                classes.forEach(this::keepOneMethodBody);
            }
        }
    }

    /** For a class, or for a member of one. */
    boolean keeps(TreePath declaration) {
        return kept.contains(declaration.getLeaf());
    }

    boolean keeps(Element element) {
        TreePath path = symbols.declaration(element);
        return path != null && keeps(path);
    }

    /** With the nested, local and anonymous ones. */
    List<TreePath> classes() {
        return classes;
    }

    List<TreePath> topLevelClasses() {
        return symbols.topLevelClasses().stream().filter(this::keeps).toList();
    }

    /** Whether a tree inside kept code is left out. A library loses {@code @Override}, whose target may be dropped. */
    boolean drops(TreePath path) {
        return Symbols.isMember(path)
                ? !keeps(path)
                : path.getLeaf() instanceof AnnotationTree annotation
                        && !symbols.isInSolution(path)
                        && isNamed(symbols.usedBy(new TreePath(path, annotation.getAnnotationType())), Override.class);
    }

    /** Visits a class and the kept code in it. If the visitor returns false, the node's children are skipped. */
    void walk(TreePath type, Predicate<TreePath> visitor) {
        if (visitor.test(type)) {
            SyntaxTrees.walk(type, path -> !drops(path) && visitor.test(path));
        }
    }

    /** All the kept code. */
    List<TreePath> nodes() {
        List<TreePath> nodes = new ArrayList<>();
        topLevelClasses().forEach(type -> walk(type, nodes::add));
        return nodes;
    }

    private void reach(@Nullable Element element) {
        TreePath path = symbols.declaration(element);
        if (path != null && (path.getLeaf() instanceof ClassTree || Symbols.isMember(path))) {
            keep(path);
        }
    }

    private void keep(TreePath path) {
        if (kept.add(path.getLeaf())) {
            waiting.add(path);
        }
    }

    private void read(TreePath path) {
        if (Symbols.isMember(path)) {
            keep(path.getParentPath());
            keepCompanions(path);
        }
        if (path.getLeaf() instanceof ClassTree) {
            classes.add(path);
            keepImplicitMembers(path);
        }
        SyntaxTrees.walk(path, node -> !Symbols.isMember(node) && readNode(node));
    }

    private boolean readNode(TreePath node) {
        Tree tree = node.getLeaf();
        if (tree instanceof ClassTree) {
            keep(node);
            return false;
        }
        if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
            keepAbstractMethods(symbols.ancestors(symbols.syntax.trees.getTypeMirror(node)));
        }
        Element target = symbols.usedBy(node);
        if (target == null) {
            return true;
        }
        reach(target);
        if (target.getEnclosingElement() instanceof TypeElement owner) {
            reach(owner);
            if (tree instanceof MemberReferenceTree) {
                // The compiler infers types differently for a method that has overloads.
                owner.getEnclosedElements().stream()
                        .filter(other -> other.getSimpleName().equals(target.getSimpleName()))
                        .forEach(this::reach);
            }
        }
        if (Reflection.findsClasses(target)) {
            symbols.topLevelClasses().forEach(this::keep);
        }
        if (reflection == null && (Reflection.findsClasses(target) || Reflection.findsMembers(target))) {
            reflection = node;
        }
        return true;
    }

    /** A use of reflection, because of which every member is kept. */
    Optional<TreePath> reflection() {
        return Optional.ofNullable(reflection);
    }

    /** A constructor runs the instance initialisers, and {@code int a, b;} is one statement. */
    private void keepCompanions(TreePath member) {
        Element element = symbols.declaredBy(member);
        boolean constructs = element != null && element.getKind() == ElementKind.CONSTRUCTOR;
        if (constructs || member.getLeaf() instanceof VariableTree) {
            for (TreePath other : Symbols.membersOf(member.getParentPath())) {
                if (constructs
                        ? !isStatic(other) && runsCode(other)
                        : other.getLeaf() instanceof VariableTree && symbols.start(other) == symbols.start(member)) {
                    keep(other);
                }
            }
        }
    }

    private void keepImplicitMembers(TreePath path) {
        TypeElement type = symbols.type(path);
        boolean whole = keepsWhole.test(path) || type.getKind() == ElementKind.ANNOTATION_TYPE;
        for (TreePath member : Symbols.membersOf(path)) {
            if (whole || (isStatic(member) && runsCode(member)) || isPartOfType(symbols.declaredBy(member), type)) {
                keep(member);
            }
        }
        type.getPermittedSubclasses()
                .forEach(subclass -> reach(symbols.syntax.task.getTypes().asElement(subclass)));
        if (type.getAnnotationMirrors().stream()
                .anyMatch(each -> isNamed(each.getAnnotationType().asElement(), FunctionalInterface.class))) {
            keepAbstractMethods(symbols.ancestors(type));
        }
    }

    /** An enum's constants, and a record's fields and accessors. */
    private static boolean isPartOfType(@Nullable Element member, TypeElement type) {
        if (member == null
                || (member instanceof ExecutableElement method
                        && !method.getParameters().isEmpty())) {
            return false;
        }
        return member.getKind() == ElementKind.ENUM_CONSTANT
                || type.getRecordComponents().stream()
                        .anyMatch(component -> component.getSimpleName().equals(member.getSimpleName()));
    }

    private void keepAbstractMethods(Set<TypeElement> interfaces) {
        interfaces.stream()
                .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .forEach(this::reach);
    }

    /** The JDK may call any of its own methods. */
    private void keepOverrides(TreePath type) {
        for (Symbols.Overriding pair : symbols.overridings(symbols.type(type))) {
            if (symbols.isInJdk(pair.inherited()) || keeps(pair.inherited())) {
                reach(pair.method());
            }
            if (keeps(pair.method()) && mustOverride(requireNonNull(symbols.declaration(pair.method())))) {
                reach(pair.inherited());
            }
        }
    }

    /** The solution keeps its {@code @Override}, and {@code new Type<>() {...}} implies one. */
    private boolean mustOverride(TreePath method) {
        return symbols.isInSolution(method)
                || symbols.type(method.getParentPath()).getNestingKind() == NestingKind.ANONYMOUS;
    }

    /** A class with no constructor gets a default one, which may not fit its superclass or its fields. */
    private void keepOneConstructor(TreePath path) {
        TypeElement type = symbols.type(path);
        boolean defaultFits = type.getSuperclass().toString().equals(Object.class.getName())
                && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                        .noneMatch(
                                field -> keeps(field) && !field.getModifiers().contains(Modifier.STATIC));
        if (!defaultFits) {
            keepOneOf(ElementFilter.constructorsIn(type.getEnclosedElements()));
        }
    }

    /** An interface is initialised with the classes that implement it only if it has an instance method with a body. */
    private void keepOneMethodBody(TreePath path) {
        TypeElement type = symbols.type(path);
        if (type.getKind().isInterface() && Symbols.membersOf(path).stream().anyMatch(this::runsCode)) {
            keepOneOf(ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                    .filter(method ->
                            Collections.disjoint(method.getModifiers(), Set.of(Modifier.STATIC, Modifier.ABSTRACT)))
                    .toList());
        }
    }

    /** Keeps the shortest, unless one is kept already. */
    private void keepOneOf(List<ExecutableElement> choices) {
        if (choices.stream().noneMatch(this::keeps)) {
            choices.stream()
                    .map(choice -> requireNonNull(symbols.declaration(choice)))
                    .min(Comparator.comparing(choice -> symbols.end(choice) - symbols.start(choice)))
                    .ifPresent(this::keep);
        }
    }

    private boolean runsCode(TreePath member) {
        return member.getLeaf() instanceof BlockTree || effects.inInitialiser(member);
    }

    private boolean isStatic(TreePath member) {
        return member.getLeaf() instanceof BlockTree block
                ? block.isStatic()
                : requireNonNull(symbols.declaredBy(member)).getModifiers().contains(Modifier.STATIC);
    }

    private static boolean isNamed(@Nullable Element element, Class<?> type) {
        return element instanceof TypeElement named && named.getQualifiedName().contentEquals(type.getName());
    }
}
