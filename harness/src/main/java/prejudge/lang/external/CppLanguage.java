package prejudge.lang.external;

import com.sun.source.tree.Tree.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import prejudge.lang.CompileError;
import prejudge.lang.Language;
import prejudge.lang.Program;
import prejudge.lang.Purpose;
import prejudge.lang.SanitizedProgram;
import prejudge.lang.SourceCode;
import prejudge.lang.Unavailable;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.process.Session;

/** C and C++, compiled by GCC or Clang. */
public final class CppLanguage implements Language {
    @Override
    public String name() {
        return "C, C++";
    }

    @Override
    public Set<String> extensions() {
        return CppCompiler.EXTENSIONS;
    }

    @Override
    public String heading(String fileName, Setup setup) {
        return CppCompiler.isPlainC(fileName) ? "C" : "C++";
    }

    @Override
    public Kind kind() {
        return Kind.COMPILED;
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return SourceFiles.read(this, path);
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose)
            throws CompileError, Unavailable, IOException {
        SourceFiles.check(code, purpose);
        CppCompiler compiler = new CppCompiler(session, code);
        if (!(purpose instanceof Purpose.Solution solution)) {
            return new CommandProgram(
                    session, Tools.withWideLimits(List.of(compiler.jury().toString())));
        }
        List<String> supervisor = compiler.supervisor();
        Supervisor.Resources resources = Supervisor.Resources.of(solution.problem());
        Path binary = compiler.solution(solution.problem(), resources.stackOrMemoryMb(), List.of());
        Arena arena = solution.problem().setup().arena();
        Failures failures = arena.has(Arena.Trait.COUNTS_ONLY_USED_PAGES) ? new CppFailures(0) : CppFailures.of(binary);
        return new SupervisedProgram(
                session,
                new Supervisor(supervisor, List.of(binary.toString()), Map.of(), resources, failures),
                !arena.definesOnlineJudgeInC() && SourceFiles.readsOnlineJudge(code));
    }

    @Override
    public SanitizedProgram compileSanitized(Session session, SourceCode code, Problem problem)
            throws CompileError, Unavailable, IOException {
        return SanitizedCppProgram.compile(session, code, problem);
    }
}
