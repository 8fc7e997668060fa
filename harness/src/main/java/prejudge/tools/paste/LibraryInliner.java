package prejudge.tools.paste;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import prejudge.io.UserInputException;
import prejudge.run.child.Entry;
import prejudge.run.lang.java.source.SourceText;
import prejudge.run.lang.java.source.SyntaxTrees;
import prejudge.run.lang.java.source.TextEdits;

/** Joins a solution and the library code that it uses into one file with no package. */
final class LibraryInliner {
    private final Symbols symbols;
    private final Entry entry;
    private final TypeElement main;
    private final Reachability code;
    private final Imports imports;
    private final HiddenMembers hidden;
    private final Names names;

    /** Which members a library class keeps. */
    enum Members {
        USED,
        ALL
    }

    /** The entry's class becomes the one public class, called {@code mainName}. */
    LibraryInliner(Symbols symbols, Entry entry, String mainName, Members kept) {
        this.symbols = symbols;
        this.entry = entry;
        List<TypeElement> own = symbols.syntax.topLevelClasses(symbols.solution).stream()
                .map(symbols::type)
                .toList();
        main = own.stream()
                .filter(type -> type.getQualifiedName().contentEquals(entry.className()))
                .findFirst()
                .orElseThrow(() -> new UserInputException(
                        symbols.syntax.source(symbols.solution).name() + ": the arena cannot start " + entry.className()
                                + "; move its method to a top-level class of this file"));
        List<Element> roots = new ArrayList<>(own);
        roots.addAll(symbols.entryMembers(main, entry.methodName()));
        code = new Reachability(symbols, roots, type -> kept == Members.ALL || symbols.isInSolution(type));
        imports = new Imports(symbols, mainName);
        names = new Names(symbols, code, imports, main, mainName);
        hidden = new HiddenMembers(symbols, code);
        hidden.toRename().forEach(names::rename);
    }

    String text() {
        String solution = solutionText();
        StringBuilder library = new StringBuilder();
        for (TreePath type : code.topLevelClasses()) {
            if (!symbols.isInSolution(type)) {
                library.append('\n').append(libraryText(type)).append('\n');
            }
        }
        String added = imports.addedLines();
        return added + (added.isEmpty() || solution.startsWith("import") ? "" : "\n") + solution + "\n" + library;
    }

    /** @param joined the result of {@link #text} */
    Optional<String> changeOfMeaning(Symbols joined) {
        return MeaningCheck.firstChange(symbols, code, names, joined);
    }

    /** Why the library's unused members are in the text, if reflection is the cause. */
    Optional<String> whyNothingIsDropped() {
        boolean usesLibrary = !code.topLevelClasses().stream().allMatch(symbols::isInSolution);
        return code.reflection()
                .filter(path -> usesLibrary)
                .map(path ->
                        "the library's unused members are kept, because " + symbols.place(path) + " uses reflection");
    }

    /** A name in a string is data, so it is not edited. */
    Optional<String> reflectionWarning() {
        if (symbols.solution.getPackage() == null
                && !names.changesAny()
                && code.topLevelClasses().stream()
                        .allMatch(type -> type.getCompilationUnit().getPackage() == null)) {
            return Optional.empty();
        }
        return code.nodes().stream()
                .filter(path -> Reflection.dependsOnNames(symbols.usedBy(path)))
                .findFirst()
                .map(path -> symbols.place(path)
                        + " uses reflection, but the pasted text has no packages and may have other names;"
                        + " check that the result does not depend on them");
    }

    private String solutionText() {
        CompilationUnitTree unit = symbols.solution;
        String text = symbols.syntax.source(unit).text();
        TextEdits edits = new TextEdits(text);
        List<Tree> removed = new ArrayList<>(imports.removed());
        if (unit.getPackage() != null) {
            removed.add(unit.getPackage());
        }
        removed.forEach(line -> edits.remove(symbols.syntax.start(unit, line), symbols.syntax.end(unit, line)));
        for (TreePath type : symbols.syntax.topLevelClasses(unit)) {
            code.walk(type, new Rewriter(symbols, names, hidden, symbols.type(type), edits)::edit);
            if (symbols.isImplicitClass(type)) {
                return withClassAround(edits, text);
            }
            if (!symbols.type(type).equals(main)) {
                removePublic(type, edits);
            } else if (!main.getModifiers().contains(Modifier.PUBLIC)) {
                edits.insert(symbols.start(type), "public ");
            }
        }
        if (entry.kind() == Entry.Kind.METHOD) {
            makeEntryPublic(edits);
        }
        return edits.apply().strip();
    }

    /** A compact source file becomes an ordinary one, because an arena needs the class's name. */
    private String withClassAround(TextEdits edits, String text) {
        int body = symbols.syntax.importsEnd(symbols.solution);
        String head = "import module java.base;\n" + edits.apply(0, body);
        return head.strip() + "\n\npublic class " + names.simple(main) + " {\n"
                + edits.apply(body, text.length()).strip() + "\n}";
    }

    private void makeEntryPublic(TextEdits edits) {
        for (Element member : symbols.entryMembers(main, entry.methodName())) {
            TreePath path = symbols.declaration(member);
            if (path != null
                    && main.equals(member.getEnclosingElement())
                    && symbols.end(path) > 0
                    && Collections.disjoint(
                            member.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE))) {
                edits.insert(symbols.start(path), "public ");
            }
        }
    }

    private void removePublic(TreePath type, TextEdits edits) {
        if (symbols.type(type).getModifiers().contains(Modifier.PUBLIC)) {
            int at = symbols.text(type).findWord("public", symbols.start(type));
            edits.remove(at, at + "public".length());
        }
    }

    /** The class without its comments and its unused members. */
    private String libraryText(TreePath type) {
        SourceText parts = symbols.text(type);
        TextEdits edits = new TextEdits(symbols.source(type).text());
        for (SourceText.Range comment : parts.comments()) {
            boolean beforeWord = parts.blanksAfter(comment.end()) == comment.end();
            edits.replace(parts.blanksBefore(comment.start()), comment.end(), beforeWord ? " " : "");
        }
        SyntaxTrees.walk(type, path -> {
            boolean dropped = code.drops(path);
            if (dropped && symbols.end(path) > 0) {
                if (Symbols.isMember(path)) {
                    // The last field of "int a, b;" comes last here too, so its edit is the one that stays.
                    edits.replace(parts.blanksBefore(symbols.start(path)), symbols.end(path), "");
                } else {
                    edits.replace(symbols.start(path), parts.blanksAfter(symbols.end(path)), "");
                }
            }
            return !dropped;
        });
        code.walk(type, new Rewriter(symbols, names, hidden, symbols.type(type), edits)::edit);
        removePublic(type, edits);
        return edits.apply(symbols.start(type), symbols.end(type));
    }
}
