package prejudge.verify.checks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.LongStream;
import prejudge.app.TestSearch;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;
import prejudge.inputs.store.CaseStore;
import prejudge.problem.Problem;
import prejudge.run.lang.SourceCode;
import prejudge.verify.Listener;

abstract class SearchTestBase extends FakeTestBase {
    Path generator;

    /** A count, and then that many numbers. */
    void lists(int longest, int bound) throws IOException {
        generator = generator(random -> {
            int n = 1 + random.nextInt(longest);
            return n + "\n"
                    + random.ints(n, 0, bound).mapToObj(Integer::toString).collect(joining(" "));
        });
    }

    void reference(Function<FakeRun.Call, FakeRun> behaviour) throws IOException {
        program("submissions/accepted/Reference", behaviour);
    }

    static long sum(FakeRun.Call call) {
        return LongStream.of(call.numbers()).skip(1).sum();
    }

    TestSearch search(long seed, Path save, Function<FakeRun.Call, FakeRun> solution) throws IOException {
        return search(seed, 600, save, solution);
    }

    TestSearch search(long seed, double seconds, Path save, Function<FakeRun.Call, FakeRun> solution)
            throws IOException {
        SourceCode code = program("Main", solution);
        Problem problem = problem();
        return new TestSearch(
                problem,
                code,
                generator,
                seconds,
                seed,
                new CaseStore(session, problem, code.path(), save, false),
                Listener.NONE);
    }
}
