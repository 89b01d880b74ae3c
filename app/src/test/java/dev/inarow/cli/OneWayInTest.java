package dev.inarow.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Whatever the command line and the server can do, a Java program can do by the same calls. */
final class OneWayInTest {
    private static final String[] APP = {
        "dev.inarow.cli", "dev.inarow.server", "dev.inarow.report", "dev.inarow.batch", "dev.inarow.terminal"
    };

    /** Words and notation, the claims to files, and the way to a cluster. None of them finds an answer. */
    private static final String[] PLUMBING = {
        "..internal.text",
        "..internal.notation",
        "..internal.record",
        "..internal.runtime..",
        "..internal.cluster",
        "..internal.distributed"
    };

    /** They name the kinds of the files that a command claims. */
    private static final String FILE_KINDS = ".*\\.(ScoreTable|ProofWriter|DatasetKind)";

    /** The benchmarks measure internal code on purpose. */
    private static final String BENCHMARKS = ".*\\.(RateCommand|PlayoutReport).*";

    @Test
    void theAppFindsItsAnswersThroughTheApi() {
        JavaClasses app = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(APP);
        noClasses()
                .that()
                .haveNameNotMatching(BENCHMARKS)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.inarow.internal..")
                        .and(resideInAnyPackage(PLUMBING).negate())
                        .and(nameMatching(FILE_KINDS).negate()))
                .check(app);
    }
}
