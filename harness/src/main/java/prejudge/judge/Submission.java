package prejudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import prejudge.child.Entry;
import prejudge.lang.CompileError;
import prejudge.lang.Source;
import prejudge.lang.java.Bytecode;
import prejudge.lang.java.EntryPoints;
import prejudge.lang.java.JavaProgram;
import prejudge.lang.java.Javac;
import prejudge.lang.java.JvmFlags;
import prejudge.problem.Problem;
import prejudge.problem.Rules;
import prejudge.process.Session;

/** A solution compiled as its problem's arena would, with what that arena would hold against it. */
public record Submission(JavaProgram program, List<String> warnings) {
    /** The first source is the solution; any others are what it uses. */
    public static Submission compile(Session session, Problem problem, List<Source> sources)
            throws CompileError, IOException {
        Source source = sources.get(0);
        Integer codeKb = problem.limits().codeKb();
        if (codeKb != null
                && sources.stream()
                                .mapToLong(each -> each.text().getBytes(UTF_8).length)
                                .sum()
                        > codeKb * 1024L) {
            throw new CompileError(source.name() + ": is over the problem's limit of " + codeKb + " KB of code");
        }
        Rules rules = problem.rules();
        Bytecode code = Javac.compile(session, sources, rules.languageLevel());
        EntryPoints entries = new EntryPoints(code, source);
        Entry entry = entries.find(rules.method(), rules.className());
        return new Submission(new JavaProgram(session, code, entry, JvmFlags.of(problem)), entries.objections(entry, rules));
    }
}
