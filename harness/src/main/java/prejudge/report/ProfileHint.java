package prejudge.report;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prejudge.grade.RunResult;
import prejudge.grade.Verdict;
import prejudge.io.UserInputException;
import prejudge.problem.load.CphProblem;
import prejudge.problem.load.Flags;
import prejudge.problem.load.Setting;
import prejudge.run.lang.java.JavaLanguage;

/**
 * Prints the {@code profile} command for a case that was too slow.
 *
 * @param flags those of the current command
 */
public record ProfileHint(Flags flags) {
    /** {@code input} is the name of a case, or the path of an input file. The folder of a solution with no problem is temporary, and is gone by now. */
    void print(Terminal terminal, Path solution, Path problem, String input) {
        if (!JavaLanguage.isJava(solution)) {
            return;
        }
        List<String> words = new ArrayList<>(List.of("judge", "profile", UserInputException.show(solution)));
        if (Files.exists(problem) && !CphProblem.isOne(problem)) {
            words.add(UserInputException.show(problem));
        }
        words.addAll(List.of("--case", input));
        flags.values().forEach((setting, value) -> {
            if (setting != Setting.REFERENCE && setting != Setting.IGNORE_CASE) {
                words.addAll(List.of(setting.flag(), value));
            }
        });
        flags.jvmOptions().forEach(option -> words.add("--jvm-option=" + option));
        terminal.line("to see where the time goes: " + Formats.quoted(words));
    }

    void print(Terminal terminal, Path solution, RunResult run) {
        run.firstWith(Verdict.TLE)
                .ifPresent(slow -> print(terminal, solution, run.problem().location(), slow.name()));
    }
}
