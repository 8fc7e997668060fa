package prejudge.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import prejudge.io.SafeFiles;

/** A + B, as a contestant would have it in a folder. */
record SumProblem(Path folder) {
    private static final String SOLUTION = """
            import java.util.Scanner;

            public class %s {
                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    System.out.println(in.nextLong() + in.nextLong());
                }
            }
            """;

    private static final String GENERATOR = """
            public class Gen {
                public static void generate(java.util.Random random, java.io.PrintStream out) {
                    out.println(random.nextInt(1000000000) + " " + random.nextInt(1000000000));
                }

                public static void main(String[] args) {
                    generate(new java.util.Random(Long.parseLong(args[0])), System.out);
                }
            }
            """;

    static SumProblem create(Path folder, int cases) throws IOException {
        Path tests = Files.createDirectory(folder.resolve("tests"));
        for (int i = 1; i <= cases; i++) {
            Files.writeString(tests.resolve(i + ".in"), i + " " + 2 * i + "\n");
            Files.writeString(tests.resolve(i + ".ans"), 3 * i + "\n");
        }
        Files.writeString(folder.resolve("Reference.java"), SOLUTION.formatted("Reference"));
        Files.writeString(folder.resolve("Gen.java"), GENERATOR);
        SumProblem problem = new SumProblem(folder);
        problem.edit();
        return problem;
    }

    /** Saves the solution with a new text, so that it is not in the compile cache. */
    void edit() throws IOException {
        SafeFiles.replace(
                folder.resolve("Main.java"),
                (SOLUTION.formatted("Main") + "// " + System.nanoTime() + "\n").getBytes(UTF_8));
    }
}
