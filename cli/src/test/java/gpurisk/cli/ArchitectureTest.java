package gpurisk.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("gpurisk");
  private static final List<String> ORDER =
      Stream.of(
              "distributions", "engine", "models", "scenarios", "analysis", "reports", "api", "cli")
          .map(name -> "gpurisk." + name + "..")
          .toList();

  @Test
  void aModuleUsesOnlyThoseBeforeIt() {
    for (int i = 1; i < ORDER.size(); i++) {
      forbid(ORDER.get(i - 1), ORDER.subList(i, ORDER.size()).toArray(String[]::new));
    }
  }

  @Test
  void theArithmeticKnowsNothingOfFiles() {
    ORDER.subList(0, 3).forEach(module -> forbid(module, "java.nio.file..", "tools.jackson.."));
  }

  @Test
  void modelsAndReportsKnowNothingOfHowTrialsRun() {
    forbid(
        "gpurisk.models..",
        "gpurisk.engine.run..",
        "gpurisk.engine.program..",
        "gpurisk.engine.tally..");
    forbid("gpurisk.reports..", "gpurisk.engine.program..", "gpurisk.engine.sample..");
  }

  @Test
  void onlyTheCommandLineKnowsTheTerminal() {
    noClasses()
        .that()
        .resideOutsideOfPackage("gpurisk.cli..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(CLASSES);
  }

  private static void forbid(String module, String... packages) {
    noClasses()
        .that()
        .resideInAPackage(module)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(CLASSES);
  }
}
