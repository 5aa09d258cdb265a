package pegbar.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;

/** The module borders of {@code docs/architecture.md}. */
class ArchitectureRulesTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testing/"))
            .importPackages("pegbar");

    @ParameterizedTest
    @CsvSource({
        "pegbar.model..,   org.joml..",
        "pegbar.io..,      pegbar.model.. org.joml.. com.fasterxml.jackson.. org.mozilla.javascript.. org.snakeyaml.engine.. org.luaj.. javax.imageio.. org.w3c.dom.. org.apache.commons.io.. com.twelvemonkeys.. com.jcraft..",
        "pegbar.gl..,      pegbar.model.. org.joml.. org.lwjgl..",
        "pegbar.audio..,   pegbar.model.. org.lwjgl..",
        "pegbar.gamepad.., org.lwjgl..",
        "pegbar.styles..,  javafx.. atlantafx.. org.kordamp.ikonli..",
        "pegbar.samples.., javax.imageio..",
        "pegbar.serve..,   pegbar.model.. pegbar.io.. com.fasterxml.jackson.. org.eclipse.jetty.. com.github.benmanes.caffeine..",
        "pegbar.cli..,     pegbar.about.. pegbar.serve.. pegbar.model.. pegbar.io.. pegbar.gl.. picocli..",
        "pegbar.ui..,      pegbar.about.. pegbar.model.. pegbar.io.. pegbar.gl.. pegbar.audio.. pegbar.gamepad.. pegbar.styles.. pegbar.samples org.joml.. javafx..",
    })
    void eachPartUsesOnlyWhatItMay(String part, String allowed) {
        classes()
                .that()
                .resideInAPackage(part)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage((part + " java.. org.jspecify.. " + allowed).split(" "))
                .check(ALL);
    }

    @Test
    void theModelHasNoFilesAndNoToolkit() {
        noClasses()
                .that()
                .resideInAPackage("pegbar.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "java.io..", "java.nio.file..")
                .check(ALL);
    }

    @Test
    void renderersKnowNothingOfFramesClipsOrFlips() {
        noClasses()
                .that()
                .resideInAPackage("pegbar.gl..")
                .or()
                .haveNameMatching(".*\\.(CpuRenderer|QuadFiller|EffectFiller)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("pegbar\\.model\\.((atlas|clip|character)\\..*|draw\\.(Quad|Flip|View))")
                .check(ALL);
    }

    @Test
    void filesAreWrittenOnlyByTheStore() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pegbar.io.store", "pegbar.io.settings", "pegbar.samples.art")
                .should()
                .callMethodWhere(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "write a file",
                        call -> call.getTargetOwner().isEquivalentTo(Files.class)
                                && call.getName().matches("write.*|new.*(Output|Writer).*|move|copy|delete.*")))
                .check(ALL);
    }

    @Test
    void onlyThePlanWriterReplacesAUsersFiles() {
        // The others write only into Pegbar's own folder, or make an empty folder.
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "pegbar.io.store", "pegbar.io.settings", "pegbar.io.write", "pegbar.io.recovery")
                .and()
                .haveNameNotMatching(".*\\.(FrameReport|FileOpener)")
                .should()
                .accessTargetWhere(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "write a file",
                        access -> access.getTargetOwner().getSimpleName().equals("AtomicWriter")
                                && access.getName().matches("PLAIN|write.*|stream|delete|<init>")))
                .check(ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "pegbar.ui.workspace.animate",
        "pegbar.ui.workspace.tune",
        "pegbar.ui.workspace.atlas",
        "pegbar.ui.workspace.layers",
        "pegbar.ui.workspace.review",
        "pegbar.ui.workspace.scene",
        "pegbar.ui.workspace.stage"
    })
    void onlyTheWindowKnowsItsWorkspaces(String workspace) {
        noClasses()
                .that()
                .resideOutsideOfPackages("pegbar.ui", workspace)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(workspace)
                .check(ALL);
    }

    /** A view or a view model is given the services that it uses, and does not look them up. */
    @Test
    void onlyTheClassesThatAssembleTheWindowKnowStudio() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("pegbar.ui.app.Studio")
                .and()
                .doNotHaveFullyQualifiedName("pegbar.ui.StudioWindow")
                .and()
                .doNotHaveFullyQualifiedName("pegbar.ui.WorkspaceFactory")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("pegbar.ui.app.Studio")
                .check(ALL);
    }

    @Test
    void nothingOutsideAFormatsPackageUsesIt() {
        for (Format format : Formats.all()) {
            String own = format.getClass().getPackageName();
            assertTrue(own.startsWith("pegbar.io.format."), own);
            noClasses()
                    .that()
                    .resideOutsideOfPackage(own)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(own)
                    .check(ALL);
        }
    }

    @Test
    void aFormatsIdIsOnlyPrintedOrMatchedWithWhatTheUserTyped() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pegbar.io.format..", "pegbar.cli")
                .and()
                .haveNameNotMatching(".*\\.(Inspection|OverviewReport)")
                .should()
                .accessTargetWhere(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "ask for the id of a format",
                        access -> access.getName().equals("id")
                                && Stream.of(Format.class, AtlasOutput.class, EngineLayout.class)
                                        .anyMatch(access.getTargetOwner()::isAssignableTo)))
                .check(ALL);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("pegbar.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void everyPackageIsMarkedForNullness() {
        assertEquals(
                List.of(),
                ALL.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(each -> !each.isAnnotatedWith(NullMarked.class))
                        .map(each -> each.getName())
                        .toList());
    }

    @Test
    void onlyTheFrameClockAsksJavaFxForPulses() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.FrameClock(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javafx\\.animation\\.(AnimationTimer|Timeline)")
                .check(ALL);
    }
}
