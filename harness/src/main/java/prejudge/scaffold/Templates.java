package prejudge.scaffold;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import prejudge.literal.Literals;
import prejudge.literal.Signature;
import prejudge.literal.ValueType;
import prejudge.problem.Arena;
import prejudge.run.lang.Program;
import prejudge.statement.NewProblem;

/** The Java files that a new problem starts with. The generator and the reference throw until they are filled in. */
final class Templates {
    private static final String THROW = Program.THROW_UNFILLED;

    private Templates() {}

    static String stub(NewProblem newProblem) {
        if (newProblem.style().method().isEmpty()) {
            return stdinStub(newProblem);
        }
        boolean isSolution = newProblem.arena().classRequirement() == Arena.ClassRequirement.SOLUTION;
        return (isSolution ? "class Solution" : "public class " + newProblem.className()) + " {\n" + method(newProblem)
                + "}\n";
    }

    /** The method that a solution must have, or an empty text. */
    static String method(NewProblem newProblem) {
        return newProblem
                .style()
                .method()
                .map(method -> method(method, "return" + emptyValue(method.returns()) + ";"))
                .orElse("");
    }

    private static String stdinStub(NewProblem newProblem) {
        String file = newProblem.settings().get("input_file");
        String outputFile = newProblem.settings().get("output_file");
        String imports = "import java.io.IOException;\nimport java.io.InputStreamReader;";
        String in = "new InputStreamReader(System.in)";
        if (file != null) {
            imports = "import java.io.FileReader;\nimport java.io.IOException;";
            in = "new FileReader(" + Literals.print(file) + ")";
        }
        String out = outputFile == null ? "System.out" : Literals.print(outputFile);
        return """
                import java.io.BufferedReader;
                %s
                import java.io.PrintWriter;

                public class %s {
                    public static void main(String[] args) throws IOException {
                        try (BufferedReader in = new BufferedReader(%s);
                                PrintWriter out = new PrintWriter(%s)) {
                            out.println(in.readLine());
                        }
                    }
                }
                """.formatted(imports, newProblem.className(), in, out);
    }

    static String reference(NewProblem newProblem) {
        String comment =
                "/** The simplest solution you can write; judge stress uses its answers. Replace the throw. */\n";
        String main = "    public static void main(String[] args) {\n        " + THROW + "\n    }\n";
        String member =
                newProblem.style().method().map(method -> method(method, THROW)).orElse(main);
        return comment + "public class Reference {\n" + member + "}\n";
    }

    static String generator(NewProblem newProblem) {
        Optional<Signature> method = newProblem.style().method();
        if (method.isEmpty()) {
            return generator(
                    "import java.io.PrintStream;\n",
                    "void generate(Random random, PrintStream out)",
                    "out.println(1 + random.nextInt(100));");
        }
        String names = method.get().parameters().stream()
                .map(Signature.Parameter::name)
                .collect(joining(", "));
        return generator("", "Object[] generate(Random random)", "return new Object[] {" + names + "};");
    }

    private static String generator(String imports, String header, String example) {
        return """
                %simport java.util.Random;

                /**
                 * Only needed if the constraints in problem.yaml cannot describe the input.
                 * Makes one valid input for judge stress and judge hunt. Take every choice from random. Replace the throw.
                 */
                public class Gen {
                    public static %s {
                        // %s
                        %s
                    }
                }
                """.formatted(imports, header, example, THROW);
    }

    private static String method(Signature method, String body) {
        // A C++ statement may use a Java keyword as the name of a parameter.
        List<Signature.Parameter> parameters = method.parameters().stream()
                .map(each -> SourceVersion.isKeyword(each.name())
                        ? new Signature.Parameter(each.type(), each.name() + "_")
                        : each)
                .toList();
        return "    public " + new Signature(method.returns(), method.name(), parameters, method.notation())
                + " {\n        " + body + "\n    }\n";
    }

    private static String emptyValue(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG, DOUBLE -> " 0";
            case CHAR -> " ' '";
            case BOOLEAN -> " false";
            case STRING -> " \"\"";
            case VOID -> "";
            case ARRAY ->
                type.toString().contains("<")
                        ? " null"
                        : " new " + type.toString().replace("[]", "[0]");
            case LIST, LIST_NODE, TREE_NODE -> " null";
        };
    }
}
