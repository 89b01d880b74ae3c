package dev.inarow.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.inarow");

    private static final String[] API = Stream.of("game", "input", "job", "solve", "agent", "play", "learn", "checker")
            .map(name -> "dev.inarow." + name)
            .toArray(String[]::new);
    private static final Pattern SOURCE = Pattern.compile("(dev/inarow/.+)/[^/]+\\.(?:java|g4)$");

    /** Reads them from the source tree, so that a new package needs no entry here. */
    private static String[] packagesOf(String... modules) throws IOException {
        Set<String> packages = new TreeSet<>();
        for (String module : modules) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main"))) {
                files.map(file -> SOURCE.matcher(file.toString().replace('\\', '/')))
                        .filter(Matcher::find)
                        .forEach(name -> packages.add(name.group(1).replace('/', '.')));
            }
        }
        return packages.toArray(String[]::new);
    }

    private static Stream<JavaClass> exported() {
        return CODE.stream()
                .filter(resideInAnyPackage(API))
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    @Test
    void modulesDependOnlyDownwards() throws IOException {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("rules")
                .definedBy(packagesOf("rules"))
                .layer("engine")
                .definedBy(packagesOf("engine"))
                .layer("checker")
                .definedBy(packagesOf("checker"))
                .layer("census")
                .definedBy(packagesOf("census"))
                .layer("spark")
                .definedBy(packagesOf("spark"))
                .layer("lab")
                .definedBy(packagesOf("lab"))
                .layer("app")
                .definedBy(packagesOf("app"))
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("spark")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("engine")
                .mayOnlyBeAccessedByLayers("census", "spark", "lab", "app")
                .whereLayer("census")
                .mayOnlyBeAccessedByLayers("spark", "lab", "app")
                .whereLayer("lab")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("checker")
                .mayOnlyBeAccessedByLayers("lab", "app")
                .whereLayer("checker")
                .mayNotAccessAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.inarow.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theLibraryNeedsOnlyTheJdk() throws IOException {
        classes()
                .that()
                .resideInAnyPackage(packagesOf("rules", "engine", "census", "checker"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.inarow..", "java..", "org.jspecify..")
                .check(CODE);
    }

    @Test
    void nothingUsesJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java.io.Object(In|Out)putStream")
                .check(CODE);
    }

    @Test
    void theApiShowsNoInternalType() {
        var shown = exported()
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        assertThat(shown).isNotEmpty().noneMatch(resideInAPackage("..internal.."));
    }

    @Test
    void theManualNamesEveryTypeOfTheApi() throws IOException {
        // The checker's Main is its command line.
        List<String> names = exported()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("Main"))
                .map(name -> "`" + name + "`")
                .toList();
        assertThat(Files.readString(Path.of("../docs/library.md"))).contains(names);
    }
}
