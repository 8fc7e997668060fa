package prejudge.tools.paste;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import prejudge.io.UserInputException;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.run.child.Entry;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Source;
import prejudge.run.lang.java.Bytecode;
import prejudge.run.lang.java.EntryPoints;
import prejudge.run.lang.java.JavaLanguage;
import prejudge.run.lang.java.Javac;
import prejudge.run.lang.java.SourceEncoding;
import prejudge.run.lang.java.SuppliedCode;

/** The text to submit, known to compile at the arena's language level and to fit its size limit. */
public record Paste(Source source, List<String> warnings) {
    /** Every arena accepts this name for a stdin-style program, and many accept no other. */
    private static final String DEFAULT_CLASS = "Main";

    /** {@code className} overrides what the arena wants. */
    public static Paste of(Problem problem, Path solution, @Nullable Path library, @Nullable String className)
            throws IOException, CompileError {
        if (className != null && (!SourceVersion.isName(className) || className.contains("."))) {
            throw new UserInputException(
                    "--class: '" + className + "' is not a valid Java class name; use letters and digits");
        }
        Setup setup = problem.setup();
        List<String> warnings = new ArrayList<>();
        SourceEncoding.check(Library.codeOf(solution, setup).files()).ifPresent(warnings::add);
        List<Source> sources =
                SuppliedCode.add(Library.cutSources(solution, library, setup.languageLevel()), setup.arena());
        Bytecode code = JavaLanguage.compileForArena(solution, sources, setup);
        boolean methodUnknown =
                !problem.style().returnsValue() && setup.arena().classRequirement() == Arena.ClassRequirement.STATED;
        EntryPoints entries = new EntryPoints(code, sources.get(0));
        Entry entry = methodUnknown ? entries.guessMethod() : entries.find(problem.style(), setup.className());
        String name = className != null ? className : wantedName(setup, entry, sources.get(0), code, warnings);
        Symbols symbols = new Symbols(sources, setup.languageLevel());
        LibraryInliner inliner = new LibraryInliner(symbols, entry, name, LibraryInliner.Members.USED);
        Symbols joined = joinIfSameMeaning(inliner, name, setup);
        if (joined == null) {
            // Dropping a method can make an interface functional, and so make a call with a lambda ambiguous.
            inliner = new LibraryInliner(symbols, entry, name, LibraryInliner.Members.ALL);
            joined = join(inliner, name, setup);
            inliner.changeOfMeaning(joined).ifPresent(change -> {
                throw new UserInputException(change);
            });
            warnings.add(
                    "the library's classes are pasted whole, because the program needs some of their unused members");
        }
        Integer limitKb = problem.limits().codeKb();
        if (limitKb != null) {
            SizeLimit.require(joined, limitKb, inliner);
        }
        Source pasted = joined.syntax.source(joined.solution);
        inliner.reflectionWarning().ifPresent(warnings::add);
        if (setup.arena() == Arena.CODEFORCES && !PublicClassFirst.isAccepted(pasted)) {
            warnings.add("codeforces looks for \"public class\"; move the main method to a class");
        }
        if (setup.arena().has(Arena.Trait.UNUSED_CODE_RULE)) {
            UnusedCode.warning(joined, entry.methodName()).ifPresent(warnings::add);
        }
        return new Paste(SuppliedCode.remove(pasted, setup.arena(), setup.languageLevel()), warnings);
    }

    /** Null if the joined file does not compile, or means something else. */
    private static @Nullable Symbols joinIfSameMeaning(LibraryInliner inliner, String name, Setup setup)
            throws IOException {
        try {
            Symbols joined = join(inliner, name, setup);
            return inliner.changeOfMeaning(joined).isEmpty() ? joined : null;
        } catch (CompileError e) {
            return null;
        }
    }

    private static Symbols join(LibraryInliner inliner, String name, Setup setup) throws IOException, CompileError {
        int level = setup.languageLevel();
        Source text = new Source(name + ".java", inliner.text());
        try {
            Javac.compile(List.of(text), level);
        } catch (CompileError e) {
            throw new CompileError(
                    "the files compile, but not when they are joined; rename what clashes here:\n" + e.getMessage());
        }
        if (setup.arena() == Arena.CODEFORCES) {
            text = PublicClassFirst.arrange(text, level);
            Javac.compile(List.of(text), level);
        }
        return new Symbols(List.of(text), level);
    }

    private static String wantedName(Setup setup, Entry entry, Source solution, Bytecode code, List<String> warnings) {
        String own = entry.className().substring(entry.className().lastIndexOf('.') + 1);
        if (setup.pasteClass() != null) {
            return setup.pasteClass();
        }
        if (entry.kind() == Entry.Kind.METHOD) {
            return requireNonNullElse(setup.className(), own);
        }
        // A library's class is renamed, but the user's own file stays as it was written.
        boolean taken = !own.equals(DEFAULT_CLASS)
                && code.parse(ClassReader.SKIP_CODE).stream()
                        .anyMatch(node -> solution.name().equals(node.sourceFile)
                                && node.name.matches("(.*[/$])?" + DEFAULT_CLASS));
        if (taken) {
            warnings.add("the class keeps the name " + own + ", because your file has another class " + DEFAULT_CLASS
                    + "; if the arena needs that name, give --class " + DEFAULT_CLASS);
        }
        return taken ? own : DEFAULT_CLASS;
    }
}
