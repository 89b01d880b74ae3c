package dev.inarow.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.inarow");

    private static final String RULES = "game input internal.geometry internal.board internal.notation internal.record";
    private static final String ENGINE =
            "job solve internal.job internal.store internal.search internal.gravity internal.general internal.book internal.perft internal.playout internal.lines internal.attack internal.hold internal.pairing internal.prover internal.strategy internal.proof"
                    + " agent play learn  internal.agent internal.mcts internal.alphabeta internal.net internal.shape internal.ultimate"
                    + " internal.protocol internal.match internal.review internal.crew internal.split";
    private static final String CENSUS = "internal.census internal.dataset internal.cluster";
    private static final String LAB =
            "internal.atlas internal.formula internal.grammar internal.logic internal.odds internal.table internal.mine internal.page"
                    + " internal.model internal.learn internal.train internal.grade";
    private static final String APP = "cli terminal report batch server";
    private static final String API = "game input job solve agent play learn checker";

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" ", -1))
                .map(name -> "dev.inarow." + name)
                .toArray(String[]::new);
    }

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("rules")
                .definedBy(packages(RULES))
                .layer("engine")
                .definedBy(packages(ENGINE))
                .layer("checker")
                .definedBy(packages("checker"))
                .layer("census")
                .definedBy(packages(CENSUS))
                .layer("spark")
                .definedBy(packages("internal.spark"))
                .layer("lab")
                .definedBy(packages(LAB))
                .layer("app")
                .definedBy(packages(APP))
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
    void theLibraryNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(packages(RULES + " " + ENGINE + " " + CENSUS + " checker"))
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
        var exported = CODE.stream()
                .filter(type -> Arrays.asList(packages(API)).contains(type.getPackageName()))
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
        var shown = exported.flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());
        assertThat(shown).isNotEmpty().noneMatch(resideInAPackage("..internal.."));
    }
}
