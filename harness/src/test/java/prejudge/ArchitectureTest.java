package prejudge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER = List.of(
            "literal",
            "problem",
            "child",
            "program",
            "check",
            "judge",
            "search bench intake paste",
            "report",
            "app",
            "cli");
    private static final JavaClasses HARNESS = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("prejudge");

    private static String[] packages(List<String> levels) {
        return levels.stream()
                .flatMap(level -> Stream.of(level.split(" ")))
                .map(name -> "prejudge." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void eachPackageDependsOnlyOnThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(ORDER)).check(HARNESS);
        for (int level = 0; level < ORDER.size(); level++) {
            String[] notBefore = packages(ORDER.subList(level, ORDER.size()));
            for (String own : packages(List.of(ORDER.get(level)))) {
                String[] others =
                        Stream.of(notBefore).filter(name -> !name.equals(own)).toArray(String[]::new);
                ArchRuleDefinition.noClasses()
                        .that()
                        .resideInAPackage(own)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(others)
                        .check(HARNESS);
            }
        }
    }

    @Test
    void whatRunsBesideASubmissionNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("prejudge.child")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("prejudge.child", "java..", "org.jspecify.annotations", "")
                .check(HARNESS);
    }
}
