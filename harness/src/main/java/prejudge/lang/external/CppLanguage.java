package prejudge.lang.external;

import com.sun.source.tree.Tree.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prejudge.lang.CompileError;
import prejudge.lang.Language;
import prejudge.lang.Program;
import prejudge.lang.Purpose;
import prejudge.lang.SanitizedProgram;
import prejudge.lang.SourceCode;
import prejudge.problem.Arena;
import prejudge.problem.Problem;
import prejudge.process.Session;

/** C and C++, compiled by GCC or Clang. */
public final class CppLanguage implements Language {
    @Override
    public String name() {
        return "C, C++";
    }

    @Override
    public boolean supportsSolutions() {
        return true;
    }

    @Override
    public Kind kind() {
        return Kind.COMPILED;
    }

    @Override
    public Optional<SourceCode> read(Path path) throws IOException {
        return SourceFiles.read(this, path, CppCompiler.EXTENSIONS);
    }

    @Override
    public Program compile(Session session, SourceCode code, Purpose purpose) throws CompileError, IOException {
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
        Failures failures = ArenaRules.countsUnusedGlobals(arena) ? CppFailures.of(binary) : new CppFailures(0);
        return new SupervisedProgram(
                session,
                new Supervisor(supervisor, List.of(binary.toString()), Map.of(), resources, failures),
                !ArenaRules.definesMacro(arena) && SourceFiles.readsOnlineJudge(code));
    }

    @Override
    public Optional<SanitizedProgram> compileSanitized(Session session, SourceCode code, Problem problem)
            throws CompileError, IOException {
        return Optional.of(SanitizedCppProgram.compile(session, code, problem));
    }
}
