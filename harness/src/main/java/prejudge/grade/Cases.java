package prejudge.grade;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import prejudge.problem.TestCase;

/** The cases that {@link Judge} runs. They may be made only when they are needed, and on several threads at once. */
public interface Cases {
    int count();

    /** Empty if this one is left out. */
    Optional<TestCase> get(int index) throws IOException;

    /** Whether it is too late to start another case. */
    default boolean isOutOfTime() {
        return false;
    }

    /** Called after each run that gives a verdict, while the runner still has its files. */
    default void ran(TestCase test, CaseResult result, CaseRunner runner) throws IOException {}

    static Cases of(List<TestCase> all) {
        return new Cases() {
            @Override
            public int count() {
                return all.size();
            }

            @Override
            public Optional<TestCase> get(int index) {
                return Optional.of(all.get(index));
            }
        };
    }
}
