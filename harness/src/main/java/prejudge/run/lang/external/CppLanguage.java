package prejudge.run.lang.external;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import prejudge.problem.Arena;
import prejudge.problem.Limits;
import prejudge.problem.Problem;
import prejudge.problem.Setup;
import prejudge.run.lang.CompileError;
import prejudge.run.lang.Language;
import prejudge.run.lang.Program;
import prejudge.run.lang.Purpose;
import prejudge.run.lang.SanitizedProgram;
import prejudge.run.lang.SourceCode;
import prejudge.run.lang.Unavailable;
import prejudge.run.process.Environment;
import prejudge.run.process.Session;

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
    public String heading(String fileName, Problem problem) {
        return CppCompiler.isPlainC(fileName)
                ? "C"
                : "C++" + CppStandard.ofSolution(problem.setup()).replaceAll("\\D", "");
    }

    @Override
    public Problem withOwnLimits(Problem problem) {
        Limits limits = problem.limits();
        Arena arena = problem.setup().arena();
        boolean isForJava =
                problem.setup().usualTime() && !problem.format().isIcpc() && limits.seconds() > Arena.USUAL_SECONDS;
        if (!isForJava) {
            return problem;
        }
        return problem.withTimeLimit(Arena.USUAL_SECONDS)
                .withNote("the default of " + limits.time() + " is for Java and Python; " + arena
                        + " usually gives C and C++ " + Arena.USUAL_SECONDS
                        + " s. If the statement gives more, add --time-limit");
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
        CppCompiler compiler = new CppCompiler(session, code, purpose);
        if (!(purpose instanceof Purpose.Solution solution)) {
            return new CommandProgram(
                    session, Tools.withWideLimits(List.of(compiler.jury().toString())));
        }
        List<String> parent = compiler.supervisor();
        Supervisor.Resources resources = Supervisor.Resources.of(solution.problem());
        CppCompiler.Solution compiled = compiler.solution(solution.problem(), resources.stackOrMemoryMb(), List.of());
        Path binary = compiled.binary();
        Setup setup = solution.problem().setup();
        Failures failures =
                setup.arena().has(Arena.Trait.COUNTS_ONLY_USED_PAGES) ? new CppFailures(0) : CppFailures.of(binary);
        List<String> risks = new ArrayList<>();
        if (!compiled.foreignHeaders().isEmpty()) {
            risks.add(code.name() + " includes " + compiled.foreignHeaders().get(0)
                    + ", a file on your machine; that is CE unless the arena has the same header");
        }
        Supervisor supervisor =
                new Supervisor(parent, List.of(binary.toString()), Environment.ofSolution(setup), resources, failures);
        boolean definesOnlineJudge = setup.arena().nativeRules().definesOnlineJudge();
        return SupervisedProgram.of(session, code, supervisor, definesOnlineJudge, risks);
    }

    @Override
    public SanitizedProgram compileSanitized(Session session, SourceCode code, Problem problem)
            throws CompileError, Unavailable, IOException {
        return SanitizedCppProgram.compile(session, code, problem);
    }
}
