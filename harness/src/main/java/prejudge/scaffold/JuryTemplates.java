package prejudge.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import prejudge.io.SafeFiles;
import prejudge.problem.Checking;
import prejudge.run.lang.Program;
import prejudge.statement.NewProblem;
import prejudge.statement.StatementProblem;

/** The checker and the interactor that a problem starts with, if its statement shows that it needs one. */
final class JuryTemplates {
    private static final String CHECKER = """
            import java.io.File;
            import java.io.IOException;
            import java.util.Scanner;

            /** The statement allows several right answers. This checker is used when you replace the throw statement below. */
            public class Checker {
                /** Returns null if the output is right, or else what is wrong with it. With no reference, answer is empty. */
                static String findFault(Scanner input, Scanner answer, Output output) {
                    %s
                }

                /** The output of the solution. If it lacks what you read, or has more than you read, the verdict is WA. */
                static class Output {
                    final Scanner text = new Scanner(System.in);

                    boolean hasNext() { return text.hasNext(); }
                    String next() { return require(text.hasNext(), "a word").next(); }
                    String nextLine() { return require(text.hasNextLine(), "a line").nextLine(); }
                    int nextInt() { return require(text.hasNextInt(), "an int").nextInt(); }
                    long nextLong() { return require(text.hasNextLong(), "a long").nextLong(); }
                    double nextDouble() { return require(text.hasNextDouble(), "a number").nextDouble(); }

                    Scanner require(boolean isThere, String what) {
                        if (!isThere) {
                            finish("expected " + what + ", but found " + (text.hasNext() ? text.next() : "the end of the output"));
                        }
                        return text;
                    }
                }

                public static void main(String[] args) throws IOException {
                    Output output = new Output();
                    String fault = findFault(new Scanner(new File(args[0])), new Scanner(new File(args[1])), output);
                    finish(fault == null && output.hasNext() ? "extra output: " + output.next() : fault);
                }

                static void finish(String fault) {
                    if (fault != null) {
                        System.err.println(fault);
                    }
                    System.exit(fault == null ? 42 : 43);
                }
            }
            """.formatted(Program.THROW_UNFILLED);

    private static final String INTERACTOR = """
            import java.io.IOException;

            /**
             * Plays the judge's side. Read the hidden data from the file args[0], read the solution's lines from System.in, and
             * print the replies to System.out, with a flush after each. Exit with 42 if the solution is right. If it is wrong,
             * write the reason to judgemessage.txt in the folder args[2], and exit with 43.
             *
             * The files in data/sample show the statement's dialogue; replace each input with the hidden data.
             */
            public class Interactor {
                public static void main(String[] args) throws IOException {
                    %s
                }
            }
            """.formatted(Program.THROW_UNFILLED);

    private JuryTemplates() {}

    /** Writes the templates that the settings of this problem name. */
    static void writeInto(Path folder, NewProblem problem) throws IOException {
        if (problem.settings().containsValue(Checking.CHECKER_TEMPLATE)) {
            SafeFiles.create(folder.resolve(Checking.CHECKER_TEMPLATE), CHECKER.getBytes(UTF_8));
        }
        if (problem.settings().containsValue(StatementProblem.INTERACTOR)) {
            SafeFiles.create(folder.resolve(StatementProblem.INTERACTOR), INTERACTOR.getBytes(UTF_8));
        }
    }
}
