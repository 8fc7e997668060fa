package prejudge.run.lang.external;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import prejudge.io.Platform;
import prejudge.run.lang.Program;
import prejudge.run.lang.SourceCode;
import prejudge.run.process.ProcessRunner;
import prejudge.run.process.Runner;
import prejudge.run.process.Session;

/** A solution in C, C++ or Python. */
record SupervisedProgram(Session session, Supervisor supervisor, boolean readsUnsetOnlineJudge, List<String> risks)
        implements Program {
    private static final Pattern NEW_PROCESS = Pattern.compile(
            "\\b(v?fork|popen|posix_spawn)\\s*\\(|\\b(import|from)\\s+(multiprocessing|subprocess)\\b|ProcessPoolExecutor");

    /** Adds the risks that C, C++ and Python share to those of one language. */
    static SupervisedProgram of(
            Session session,
            SourceCode code,
            Supervisor supervisor,
            boolean definesOnlineJudge,
            List<String> ownRisks) {
        List<String> risks = new ArrayList<>();
        if (Platform.WINDOWS) {
            risks.add("on Windows the memory of this program is not measured, so the arena may give MLE");
        }
        if (code.files().stream()
                .anyMatch(file -> NEW_PROCESS.matcher(file.text()).find())) {
            risks.add(STARTS_PROCESSES);
        }
        risks.addAll(ownRisks);
        boolean readsOnlineJudge =
                code.files().stream().anyMatch(file -> file.text().contains("ONLINE_JUDGE"));
        return new SupervisedProgram(session, supervisor, readsOnlineJudge && !definesOnlineJudge, risks);
    }

    @Override
    public Runner fresh() throws IOException {
        return new ProcessRunner(session, supervisor);
    }
}
