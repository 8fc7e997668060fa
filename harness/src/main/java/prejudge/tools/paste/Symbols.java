package prejudge.tools.paste;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.Javac;
import prejudge.run.lang.java.source.SourceText;
import prejudge.run.lang.java.source.SyntaxTrees;

/** What each name means in sources that compile. The first source is the solution. */
final class Symbols {
    final SyntaxTrees syntax;
    final Elements elements;
    final CompilationUnitTree solution;
    private final Map<Element, TreePath> declarations = new LinkedHashMap<>();
    private final Map<CompilationUnitTree, SourceText> texts = new IdentityHashMap<>();
    private final Map<Element, Set<Element>> members = new HashMap<>();
    private final Map<Element, Set<TypeElement>> ancestors = new HashMap<>();
    private final Map<Element, List<Overriding>> overridings = new HashMap<>();

    /** In some class, {@code method} overrides or implements {@code inherited}. */
    record Overriding(ExecutableElement method, ExecutableElement inherited) {}

    Symbols(List<Source> sources, int level) throws IOException {
        syntax = Javac.parse(sources, level).resolve();
        elements = syntax.task.getElements();
        solution = syntax.units.get(0);
        for (CompilationUnitTree unit : syntax.units) {
            for (TreePath path : SyntaxTrees.nodesBelow(new TreePath(unit))) {
                Element element = declaredBy(path);
                if (element != null) {
                    declarations.putIfAbsent(element, path);
                }
            }
        }
    }

    /** Null for an element of the JDK, and for one that has no tree, such as an enum's {@code values()}. */
    @Nullable
    TreePath declaration(@Nullable Element element) {
        return declarations.get(element);
    }

    boolean isInJdk(Element element) {
        return !declarations.containsKey(topLevel(element));
    }

    @Nullable
    Element declaredBy(TreePath path) {
        Tree tree = path.getLeaf();
        boolean declares = tree instanceof ClassTree
                || tree instanceof MethodTree
                || tree instanceof VariableTree
                || tree instanceof TypeParameterTree;
        return declares ? syntax.element(path) : null;
    }

    @Nullable
    Element usedBy(TreePath path) {
        Tree tree = path.getLeaf();
        boolean uses = tree instanceof IdentifierTree
                || tree instanceof MemberSelectTree
                || tree instanceof MemberReferenceTree
                || tree instanceof NewClassTree;
        return uses ? syntax.element(path) : null;
    }

    TypeElement type(TreePath declaration) {
        return (TypeElement) requireNonNull(syntax.element(declaration));
    }

    List<TreePath> topLevelClasses() {
        return syntax.units.stream()
                .flatMap(unit -> syntax.topLevelClasses(unit).stream())
                .toList();
    }

    boolean isInSolution(TreePath path) {
        return path.getCompilationUnit() == solution;
    }

    Source source(TreePath path) {
        return syntax.source(path.getCompilationUnit());
    }

    SourceText text(TreePath path) {
        return texts.computeIfAbsent(
                path.getCompilationUnit(), unit -> new SourceText(source(path).text()));
    }

    int start(TreePath path) {
        return syntax.start(path.getCompilationUnit(), path.getLeaf());
    }

    /** Negative for a tree that the compiler has added. */
    int end(TreePath path) {
        return syntax.end(path.getCompilationUnit(), path.getLeaf());
    }

    /** Whether this is the class of a compact source file, which has members but no class declaration. */
    boolean isImplicitClass(TreePath path) {
        if (!(path.getLeaf() instanceof ClassTree && path.getParentPath().getLeaf() instanceof CompilationUnitTree)) {
            return false;
        }
        return end(path) < 0
                || membersOf(path).stream().anyMatch(member -> end(member) > 0 && start(member) <= start(path));
    }

    /** Such as {@code Graph.java:12}. */
    String place(TreePath path) {
        return source(path).name() + ":" + text(path).lineOf(start(path));
    }

    /** Whether the element's name is written in the source at this tree. */
    boolean isWritten(TreePath path, Element target) {
        String name = target.getSimpleName().toString();
        return !(path.getLeaf() instanceof NewClassTree)
                && !name.isEmpty()
                && source(path).text().startsWith(name, end(path) - name.length());
    }

    /** Whether a simple name means a member of a class only because of an import. */
    boolean isImportedMember(TreePath path, Element target) {
        if (!(path.getLeaf() instanceof IdentifierTree)
                || !(target.getEnclosingElement() instanceof TypeElement owner)
                || !(target instanceof TypeElement || target.getModifiers().contains(Modifier.STATIC))) {
            return false;
        }
        boolean inheritable =
                !(target instanceof ExecutableElement && owner.getKind().isInterface());
        return !isFoundByType(path, target)
                && classesAround(path).stream()
                        .noneMatch(type -> type.equals(owner)
                                || (inheritable && members(type).contains(target)));
    }

    /** Whether the name is looked up in the type of a value: in {@code case RED} and in {@code outer.new Inner()}. */
    private static boolean isFoundByType(TreePath path, Element target) {
        TreePath above = path.getParentPath();
        if (above.getLeaf() instanceof ParameterizedTypeTree generic && generic.getType() == path.getLeaf()) {
            return isFoundByType(above, target);
        }
        Tree parent = above.getLeaf();
        if (target.getKind() == ElementKind.ENUM_CONSTANT) {
            // Java 17 has no class for this kind of tree.
            return parent.getKind().name().equals("CONSTANT_CASE_LABEL")
                    || (parent instanceof CaseTree label
                            && label.getExpressions().contains(path.getLeaf()));
        }
        return parent instanceof NewClassTree creation
                && creation.getEnclosingExpression() != null
                && creation.getIdentifier() == path.getLeaf();
    }

    /** The classes in whose body a tree stands, the nearest first. */
    List<TypeElement> classesAround(TreePath path) {
        List<TypeElement> around = new ArrayList<>();
        for (TreePath at = path; at.getParentPath() != null; at = at.getParentPath()) {
            if (isMember(at)) {
                around.add(type(at.getParentPath()));
            }
        }
        return around;
    }

    /** With the inherited ones. */
    Set<Element> members(TypeElement type) {
        return members.computeIfAbsent(type, key -> new HashSet<>(elements.getAllMembers(type)));
    }

    /** What an arena may call to start a class: the methods of this name, and the constructor with no parameters. */
    List<Element> entryMembers(TypeElement type, String method) {
        return elements.getAllMembers(type).stream()
                .filter(member -> member instanceof ExecutableElement callable
                        && (member.getKind() == ElementKind.CONSTRUCTOR
                                ? callable.getParameters().isEmpty()
                                : member.getSimpleName().contentEquals(method)))
                .map(Element.class::cast)
                .toList();
    }

    /** The class and all its superclasses and interfaces. */
    Set<TypeElement> ancestors(TypeElement type) {
        Set<TypeElement> all = ancestors.get(type);
        if (all == null) {
            all = new LinkedHashSet<>(List.of(type));
            for (TypeMirror parent : syntax.task.getTypes().directSupertypes(type.asType())) {
                all.addAll(ancestors(parent));
            }
            ancestors.put(type, all);
        }
        return all;
    }

    /** Empty for a type that is not a class, an interface or bounded by one. */
    Set<TypeElement> ancestors(@Nullable TypeMirror type) {
        if (type instanceof TypeVariable variable) {
            return ancestors(variable.getUpperBound());
        }
        Set<TypeElement> all = new LinkedHashSet<>();
        if (type instanceof IntersectionType intersection) {
            intersection.getBounds().forEach(bound -> all.addAll(ancestors(bound)));
        } else if (type != null && syntax.task.getTypes().asElement(type) instanceof TypeElement element) {
            all.addAll(ancestors(element));
        }
        return all;
    }

    /** The methods of a class and of its ancestors, in groups of the same name. */
    List<List<ExecutableElement>> methodsByName(TypeElement type) {
        Map<Name, List<ExecutableElement>> groups = new LinkedHashMap<>();
        for (TypeElement ancestor : ancestors(type)) {
            for (ExecutableElement method : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
                groups.computeIfAbsent(method.getSimpleName(), name -> new ArrayList<>())
                        .add(method);
            }
        }
        return List.copyOf(groups.values());
    }

    /** Also where a method of the superclass implements one of the class's own interfaces. */
    List<Overriding> overridings(TypeElement type) {
        return overridings.computeIfAbsent(
                type,
                key -> methodsByName(type).stream()
                        .filter(group -> !group.stream().allMatch(this::isInJdk))
                        .flatMap(group -> group.stream()
                                .flatMap(method -> group.stream()
                                        .filter(inherited -> elements.overrides(method, inherited, type))
                                        .map(inherited -> new Overriding(method, inherited))))
                        .toList());
    }

    static boolean isMember(TreePath path) {
        return path.getParentPath().getLeaf() instanceof ClassTree
                && switch (path.getLeaf().getKind()) {
                    case METHOD, VARIABLE, BLOCK -> true;
                    default -> path.getLeaf() instanceof ClassTree;
                };
    }

    static List<TreePath> membersOf(TreePath type) {
        return ((ClassTree) type.getLeaf())
                .getMembers().stream().map(member -> new TreePath(type, member)).toList();
    }

    /** The element whose name a declaration has. For a constructor, that is its class. */
    static Element named(Element element) {
        return element.getKind() == ElementKind.CONSTRUCTOR ? requireNonNull(element.getEnclosingElement()) : element;
    }

    static boolean isTopLevel(Element element) {
        return element instanceof TypeElement && element.getEnclosingElement() instanceof PackageElement;
    }

    /** The top-level class that holds an element, or the element itself if there is none. */
    static Element topLevel(Element element) {
        for (Element at = element; at != null; at = at.getEnclosingElement()) {
            if (isTopLevel(at)) {
                return at;
            }
        }
        return element;
    }
}
