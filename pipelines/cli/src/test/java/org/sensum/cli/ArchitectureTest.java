package org.sensum.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.sensum.core.text.Language;

/** The rules of docs/architecture.md, checked on every module that the command line includes. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.sensum");
  private static final String[] ANNOTATOR_PACKAGES = {
    "org.sensum.core..", "org.sensum.engines..", "org.sensum.corenlp..", "org.sensum.embeddings.."
  };

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.sensum.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void layersDependOnlyOnLowerLayers() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy("org.sensum.core..")
        .layer("engines")
        .definedBy("org.sensum.engines..", "org.sensum.type..")
        .layer("corenlp")
        .definedBy("org.sensum.corenlp..")
        .layer("embeddings")
        .definedBy("org.sensum.embeddings..")
        .layer("io")
        .definedBy("org.sensum.io..")
        .layer("runner")
        .definedBy("org.sensum.runner..")
        .layer("evaluation")
        .definedBy("org.sensum.evaluation..")
        .layer("server")
        .definedBy("org.sensum.server..")
        .layer("cli")
        .definedBy("org.sensum.cli..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("engines")
        .mayOnlyAccessLayers("core")
        .whereLayer("corenlp")
        .mayOnlyAccessLayers("core", "engines")
        .whereLayer("corenlp")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("embeddings")
        .mayOnlyAccessLayers("core", "engines")
        .whereLayer("io")
        .mayOnlyAccessLayers("core", "engines")
        .whereLayer("evaluation")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("server")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void librariesAreConfinedToTheirPackages() {
    Map.of(
            "edu.stanford..",
            "org.sensum.corenlp..",
            "ai.onnxruntime..",
            "org.sensum.embeddings..",
            "ml.dmlc..",
            "org.sensum.evaluation.training..",
            "org.apache.hc..",
            "org.sensum.io.bookmarks..",
            "org.eclipse.jetty..",
            "org.sensum.server..",
            "picocli..",
            "org.sensum.cli..")
        .forEach((library, owner) ->
            noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT));
  }

  @Test
  void annotatorsUseNoThreadLocal() {
    noClasses()
        .that()
        .resideInAnyPackage(ANNOTATOR_PACKAGES)
        .and()
        // It holds one stateless CoreNLP lemmatizer per thread, because that class is not
        // thread-safe.
        .doNotHaveSimpleName("EnglishLemmas")
        .and()
        // The same holds for ICU's BreakIterator.
        .doNotHaveFullyQualifiedName("org.sensum.core.text.WordBoundaries$Icu")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(ThreadLocal.class)
        .because("engines exchange data through the CAS")
        .check(PRODUCT);
  }

  @Test
  void annotatorsHaveNoMutableStaticField() {
    noFields()
        .that()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(ANNOTATOR_PACKAGES)
        .and()
        .areStatic()
        .should()
        .notBeFinal()
        .orShould()
        .haveRawType(assignableTo(AtomicReference.class).or(assignableTo(ConcurrentMap.class)))
        .because("engines exchange data through the CAS")
        .check(PRODUCT);
  }

  @Test
  void annotatorsModifyNoStaticMap() {
    noClasses()
        .that()
        .resideInAnyPackage(ANNOTATOR_PACKAGES)
        .and()
        // It interns one immutable instance per language code.
        .doNotBelongToAnyOf(Language.class)
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "a static Map is modified after class initialization",
                ArchitectureTest::modifiesStaticMap))
        .because("models are external resources, and pure functions are cached in a WordCache")
        .check(PRODUCT);
  }

  /** Bytecode does not name a call's receiver, so this matches a field access on the same line. */
  private static boolean modifiesStaticMap(JavaMethodCall call) {
    return call.getTargetOwner().isAssignableTo(Map.class)
        && call.getName().matches("put.*|compute.*|merge")
        && !call.getOrigin().getName().equals("<clinit>")
        && call.getOrigin().getFieldAccesses().stream()
            .filter(access -> access.getLineNumber() == call.getLineNumber())
            .flatMap(access -> access.getTarget().resolveMember().stream())
            .anyMatch(field ->
                field.getModifiers().contains(JavaModifier.STATIC)
                    && field.getRawType().isAssignableTo(Map.class));
  }

  @Test
  void evaluationUsesNoUimaInternals() {
    noClasses()
        .that()
        .resideInAPackage("org.sensum.evaluation..")
        .should()
        .dependOnClassesThat(resideInAPackage("org.apache.uima..impl.."))
        .check(PRODUCT);
  }
}
