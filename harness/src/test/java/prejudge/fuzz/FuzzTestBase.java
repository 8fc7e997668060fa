package prejudge.fuzz;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.LongStream;
import prejudge.fake.FakeRun;
import prejudge.fake.FakeTestBase;

abstract class FuzzTestBase extends FakeTestBase {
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

    Search search(long seed, Path save, Function<FakeRun.Call, FakeRun> solution) throws IOException {
        return new Search(problem(), program("Main", solution), generator, 600, seed, save, null, Search.Listener.NONE);
    }
}
