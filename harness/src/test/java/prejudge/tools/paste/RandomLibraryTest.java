package prejudge.tools.paste;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random libraries whose names clash: the pasted text must compute what the original computes. */
class RandomLibraryTest extends PasteTestBase {
    private static final List<String> NAMES = List.of("Edge", "Node", "Math", "List", "Main", "Entry", "Long", "E");
    private static final int CLASSES = 6;

    /** The class has the static members {@code f<id>()} and {@code V<id>}, and a nested class {@code In<id>}. */
    private record Made(String in, String name, int id) {
        String full() {
            return in + "." + name;
        }
    }

    private Random random;
    private final List<Made> made = new ArrayList<>();

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("paste.seeds", 12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePastedTextGivesTheSameResult(int seed) throws Exception {
        random = new Random(seed * 7919L);
        List<String> names = new ArrayList<>();
        NAMES.forEach(name -> List.of("a", "b", "c").forEach(in -> names.add(in + "." + name)));
        Collections.shuffle(names, random);
        for (String full : names.subList(0, CLASSES)) {
            Made next = new Made(full.substring(0, 1), full.substring(2), made.size());
            library(libraryClass(next));
            made.add(next);
        }
        Code code = new Code("Sol");
        String members = code.decoys();
        String result = code.sum(CLASSES);
        String solution = solution(pick("", "package a;", "package own;") + code.imports, members, result);
        String expected = originalResult(solution);
        assertThat(expected).startsWith("(");
        assertThat(pasted(solution, expected)).doesNotContain("unused");
    }

    private String libraryClass(Made self) {
        Code code = new Code(self.name);
        String parent = made.isEmpty() || random.nextBoolean()
                ? ""
                : " extends " + pick(made).full();
        String decoys = code.decoys();
        String sum = code.sum(2);
        return """
                package %1$s; %2$s
                public class %3$s%4$s { %5$s
                    public static int V%6$d = %6$d;
                    public static class In%6$d { public String toString() { return "in%6$d"; } }
                    public static String f%6$d() { return %7$s + g%6$d(0) + new %3$s().who(); }
                    static String g%6$d(int x) { return "hidden"; }
                    public static String g%6$d(long x) { return "public"; }
                    String who() { return "%6$d"; }
                    public String ask%6$d() { return who(); }
                    public static void unused() {}
                }
                """.formatted(self.in, code.imports, self.name, parent, decoys, self.id, sum);
    }

    /** One file. It uses each simple class name for one thing only, so that it compiles. */
    private final class Code {
        final StringBuilder imports = new StringBuilder();
        final Set<String> taken = new HashSet<>();

        Code(String own) {
            taken.add(own);
        }

        /** A nested class or a field with the name of some other class. */
        String decoys() {
            String name = pick(NAMES);
            return taken.add(name)
                    ? pick("private static class %s {}", "private static int %s;")
                            .formatted(name)
                    : "";
        }

        String sum(int terms) {
            StringBuilder sum = new StringBuilder("\"(\" + " + jdkTerm());
            for (int i = 0; i < terms && !made.isEmpty(); i++) {
                sum.append(" + ").append(term(pick(made)));
            }
            return sum + " + \")\"";
        }

        private String jdkTerm() {
            String owner = pick("Integer", "Long", "Short");
            imports.append("import static java.lang.").append(owner).append(pick(".*;", ".MAX_VALUE;"));
            if (random.nextBoolean() && taken.add("List")) {
                imports.append("import java.util.List;");
                return "MAX_VALUE + List.of(1)";
            }
            imports.append("import static java.lang.Math.*;");
            taken.add("E");
            return "MAX_VALUE + abs(-2)";
        }

        private String term(Made used) {
            String member = pick("f%d()", "V%d", "g%d(0)").formatted(used.id);
            int way = random.nextInt(5);
            if (way == 0 && taken.add(used.name)) {
                imports.append("import ").append(used.full()).append(';');
                return used.name + "." + member;
            }
            if (way == 1) {
                imports.append("import static ").append(used.full()).append(".*;");
                return member;
            }
            if (way == 2) {
                imports.append("import ").append(used.full()).append(pick(".*;", ".In" + used.id + ";"));
                return "new In" + used.id + "()";
            }
            return way == 3
                    ? "new " + used.full() + "() { String who() { return \"sub\"; } }.ask" + used.id + "()"
                    : used.full() + "." + member;
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }
}
