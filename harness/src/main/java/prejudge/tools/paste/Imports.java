package prejudge.tools.paste;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * The JDK's names in the joined file. The solution keeps its imports from the JDK. A library gets one import for each
 * class that it uses, and only if the name is free, so it cannot change what a name in the solution means.
 */
final class Imports {
    private final Map<String, Element> meanings = new HashMap<>();
    private final Set<Element> importedMembers = new HashSet<>();
    private final List<ImportTree> removed = new ArrayList<>();
    private final Set<String> added = new TreeSet<>();

    /** {@code mainName} is the name of the public class, which no import may have. */
    Imports(Symbols symbols, String mainName) {
        List<String> ownPackages = symbols.syntax.units.stream()
                .map(unit -> String.valueOf(unit.getPackageName()))
                .toList();
        for (ImportTree line : symbols.solution.getImports()) {
            if (line.getQualifiedIdentifier() instanceof MemberSelectTree select) {
                String from = select.getExpression().toString();
                String name = select.getIdentifier().toString();
                TypeElement owner = symbols.elements.getTypeElement(from);
                TypeElement type = symbols.elements.getTypeElement(select.toString());
                if (name.equals(mainName) || (owner == null ? ownPackages.contains(from) : !symbols.isInJdk(owner))) {
                    removed.add(line);
                } else if (owner != null) {
                    reserveMembers(symbols.members(owner), name);
                } else if (type != null) {
                    reserve(type);
                }
            }
        }
    }

    /** An imported field hides a class of the same name. */
    private void reserveMembers(Set<Element> members, String name) {
        for (Element member : members) {
            if (name.equals("*") || member.getSimpleName().contentEquals(name)) {
                importedMembers.add(member);
            }
            boolean isField =
                    member instanceof VariableElement && member.getModifiers().contains(Modifier.STATIC);
            if (name.equals("*")
                    ? isField
                    : member.getSimpleName().contentEquals(name) && (isField || member instanceof TypeElement)) {
                reserve(member);
            }
        }
    }

    /** Records that the solution uses this element of the JDK by its simple name. */
    void reserve(Element element) {
        meanings.putIfAbsent(element.getSimpleName().toString(), element);
    }

    /** Whether an import that the solution keeps gives this member of a JDK class. */
    boolean keepsImportOf(Element member) {
        return importedMembers.contains(member);
    }

    boolean isReserved(String name) {
        return meanings.containsKey(name);
    }

    /** Makes the simple name mean this top-level class, if it has no other meaning. */
    boolean tryToImport(Element type) {
        Element earlier = meanings.putIfAbsent(type.getSimpleName().toString(), type);
        if (earlier == null && !type.toString().equals("java.lang." + type.getSimpleName())) {
            added.add("import " + type + ";\n");
        }
        return earlier == null || earlier.equals(type);
    }

    /** The solution's imports that the joined file cannot have. */
    List<ImportTree> removed() {
        return removed;
    }

    String addedLines() {
        return String.join("", added);
    }
}
