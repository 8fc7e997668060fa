package prejudge.tools.paste;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.regex.MatchResult;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import prejudge.run.lang.java.source.TextEdits;

/** Edits the names in one top-level class, so that each means in the joined file what it meant before. */
record Rewriter(Symbols symbols, Names names, HiddenMembers hidden, Element topLevel, TextEdits edits) {

    /** Returns whether the node's children must be edited too. */
    boolean edit(TreePath path) {
        Element declared = symbols.declaredBy(path);
        if (declared != null && symbols.end(path) > 0 && !symbols.isImplicitClass(path)) {
            editDeclaration(path, declared);
        }
        if (path.getLeaf() instanceof NewClassTree creation) {
            pinConstructor(path, creation.getArguments());
        } else if (path.getLeaf() instanceof MethodInvocationTree call) {
            pinConstructor(new TreePath(path, call.getMethodSelect()), call.getArguments());
        }
        Element target = symbols.usedBy(path);
        return target == null || !symbols.isWritten(path, target) || editUse(path, target);
    }

    private boolean editUse(TreePath path, Element target) {
        boolean replaceAll;
        if (!symbols.isInJdk(target)) {
            replaceAll = Symbols.isTopLevel(target) || symbols.isImportedMember(path, target);
        } else if (Symbols.isTopLevel(target)) {
            replaceAll = path.getLeaf() instanceof IdentifierTree && !names.canUseSimpleName(target);
        } else {
            replaceAll = symbols.isImportedMember(path, target)
                    && !(symbols.isInSolution(path) && names.staysImported(target));
        }
        int end = symbols.end(path);
        if (replaceAll) {
            edits.replace(symbols.start(path), end, names.full(target, topLevel));
        } else if (names.isRenamed(target)) {
            edits.replace(end - target.getSimpleName().length(), end, names.simple(target));
        }
        return !replaceAll;
    }

    private void editDeclaration(TreePath path, Element declared) {
        Element named = Symbols.named(declared);
        if (!names.isRenamed(named)) {
            return;
        }
        Tree tree = path.getLeaf();
        int from = symbols.start(path);
        int to = symbols.end(path);
        if (tree instanceof ClassTree type) {
            from = Math.max(from, symbols.end(new TreePath(path, type.getModifiers())));
        } else if (tree instanceof MethodTree method) {
            from = Math.max(from, symbols.end(new TreePath(path, method.getModifiers())));
        } else if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
            to = symbols.start(new TreePath(path, variable.getInitializer()));
        }
        List<MatchResult> words = symbols.text(path)
                .word(named.getSimpleName().toString(), tree instanceof MethodTree ? "[({]" : "", from, to)
                .results()
                .toList();
        if (!words.isEmpty()) {
            MatchResult name = words.get(tree instanceof VariableTree ? words.size() - 1 : 0);
            edits.replace(name.start(), name.end(), names.simple(named));
        }
        if (declared.getKind() == ElementKind.RECORD) {
            keepRecordText(path, (TypeElement) declared);
        }
    }

    /** A record prints its own name, so a renamed one gets a method that prints the old name. */
    private void keepRecordText(TreePath path, TypeElement type) {
        if (Symbols.membersOf(path).stream()
                .noneMatch(member -> member.getLeaf() instanceof MethodTree method
                        && method.getName().contentEquals("toString")
                        && method.getParameters().isEmpty())) {
            String fields = type.getRecordComponents().stream()
                    .map(field -> field.getSimpleName() + "=\" + " + field.getSimpleName() + " + \"")
                    .collect(joining(", "));
            edits.insert(
                    symbols.end(path) - 1,
                    " public java.lang.String toString() { return \"" + type.getSimpleName() + "[" + fields
                            + "]\"; } ");
        }
    }

    /** Casts the arguments to the types of the parameters, if another constructor could be chosen without that. */
    private void pinConstructor(TreePath call, List<? extends ExpressionTree> arguments) {
        if (!(symbols.usedBy(call) instanceof ExecutableElement constructor)
                || constructor.getKind() != ElementKind.CONSTRUCTOR) {
            return;
        }
        if (constructor.isVarArgs() || symbols.end(call) < 0 || !hidden.hasHiddenOverload(call, constructor)) {
            return;
        }
        for (int i = 0; i < arguments.size(); i++) {
            TreePath argument = new TreePath(call, arguments.get(i));
            TypeMirror wanted = constructor.getParameters().get(i).asType();
            boolean canWrite =
                    wanted.getKind().isPrimitive() || wanted.toString().matches("java\\.[\\w.]+");
            if (canWrite && !wanted.toString().equals(String.valueOf(symbols.syntax.trees.getTypeMirror(argument)))) {
                edits.insert(symbols.start(argument), "(" + wanted + ") (");
                edits.insertFirst(symbols.end(argument), ")");
            }
        }
    }
}
