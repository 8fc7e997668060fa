package prejudge.lang.external;

import java.io.IOException;
import java.util.List;
import prejudge.io.Platform;
import prejudge.lang.Program;
import prejudge.process.ProcessRunner;
import prejudge.process.Runner;
import prejudge.process.Session;

/** A solution in C, C++ or Python. */
record SupervisedProgram(Session session, Supervisor supervisor, boolean readsUnsetOnlineJudge) implements Program {
    @Override
    public Runner fresh() throws IOException {
        return new ProcessRunner(session, supervisor);
    }

    @Override
    public List<String> warnings() {
        return Platform.WINDOWS
                ? List.of("on Windows the memory of this program is not measured, so the arena may give MLE")
                : List.of();
    }
}
