package dev.inarow.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.inarow");

    private static final Pattern SOURCE = Pattern.compile("(dev/inarow/.+)/([^/]+)\\.(?:java|g4)$");

    /** Reads the source tree, so that a new package needs no entry here. Each match is a folder and a class. */
    private static Stream<Matcher> sourcesOf(String... modules) throws IOException {
        List<Matcher> sources = new ArrayList<>();
        for (String module : modules) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main"))) {
                files.map(file -> SOURCE.matcher(file.toString().replace('\\', '/')))
                        .filter(Matcher::find)
                        .forEach(sources::add);
            }
        }
        return sources.stream();
    }

    private static String[] packagesOf(String... modules) throws IOException {
        return sourcesOf(modules)
                .map(source -> source.group(1).replace('/', '.'))
                .distinct()
                .toArray(String[]::new);
    }

    static Stream<String> apiPackages() throws IOException {
        return Stream.of(packagesOf("rules", "engine", "checker", "census", "lab", "logic", "mining"))
                .filter(name -> !name.contains(".internal."));
    }

    private static Stream<JavaClass> exported() throws IOException {
        return CODE.stream()
                .filter(resideInAnyPackage(apiPackages().toArray(String[]::new)))
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    private static void assertUsesOnly(String[] users, String[]... used) {
        classes()
                .that()
                .resideInAnyPackage(users)
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("dev.inarow..")
                        .or(resideInAnyPackage(users))
                        .or(resideInAnyPackage(
                                Stream.of(used).flatMap(Stream::of).toArray(String[]::new))))
                .check(CODE);
    }

    @Test
    void modulesDependOnlyDownwards() throws IOException {
        assertUsesOnly(packagesOf("checker"));
        assertUsesOnly(packagesOf("rules"));
        assertUsesOnly(packagesOf("engine"), packagesOf("rules"));
        assertUsesOnly(packagesOf("census"), packagesOf("rules", "engine"));
        assertUsesOnly(packagesOf("logic"), packagesOf("rules", "engine"));
        assertUsesOnly(packagesOf("mining"), packagesOf("rules", "engine"));
        assertUsesOnly(packagesOf("lab"), packagesOf("rules", "engine", "census", "checker"));
        assertUsesOnly(packagesOf("app"), packagesOf("rules", "engine", "census", "checker", "lab", "logic", "mining"));
    }

    @Test
    void theEnginesFourPartsDependOnlyDownwards() throws IOException {
        String[] rules = packagesOf("rules");
        String[] runtime = {"dev.inarow.internal.runtime..", "dev.inarow.job"};
        String[] heuristic = {"dev.inarow.internal.heuristic.."};
        String[] solver = {"dev.inarow.internal.solver..", "dev.inarow.solve"};
        assertUsesOnly(runtime, rules);
        assertUsesOnly(heuristic, rules, runtime);
        assertUsesOnly(solver, rules, runtime, heuristic);
        assertThat(packagesOf("engine"))
                .filteredOn(name -> name.contains(".internal."))
                .allMatch(name -> name.matches("dev.inarow.internal.(runtime|heuristic|solver|arena)[.].+"));
    }

    @Test
    void theAppAsksLogicThroughItsApi() throws IOException {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf("app"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal.logic..")
                .check(CODE);
    }

    @Test
    void classNamesAreUniqueOutsideTheChecker() throws IOException {
        Stream<String> names = sourcesOf(
                        "rules", "engine", "census", "spark", "lab", "logic", "mining", "app", "python", "bench")
                .map(source -> source.group(2))
                .filter(name -> !name.equals("package-info"));
        assertThat(names).doesNotHaveDuplicates();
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
                .resideInAnyPackage("dev.inarow..", "java..", "javax.xml..", "jdk.incubator.vector", "org.jspecify..")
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
    void theApiShowsNoInternalType() throws IOException {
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
        StringBuilder manual = new StringBuilder();
        try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                manual.append(Files.readString(page));
            }
        }
        assertThat(names).filteredOn(name -> manual.indexOf(name) < 0).isEmpty();
    }
}
