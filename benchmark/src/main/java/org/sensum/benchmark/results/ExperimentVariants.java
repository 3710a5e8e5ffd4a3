package org.sensum.benchmark.results;

import java.util.List;
import java.util.Locale;
import org.sensum.engines.cas.Scores;
import org.sensum.evaluation.MethodVariant;
import org.sensum.runner.Method;

/** The variants that the experiment evaluates in addition to the default methods. */
final class ExperimentVariants {
  static final MethodVariant FUSION = MethodVariant.of(Method.FUSION);
  static final List<Method> MAIN_METHODS = List.of(Method.FUSION, Method.QUICK, Method.LEAD);
  static final MethodVariant HELD_OUT = MethodVariant.of(Method.QUICK).withName("held out");
  static final List<MethodVariant> TEXT_ABLATIONS =
      List.of(
          createAblation(Scores.SENSE_RELEVANCE),
          createAblation(Scores.NOMINAL_DEPENDENCIES),
          createAblation(Scores.COMPACTNESS));
  static final List<MethodVariant> BOOKMARK_ABLATIONS =
      List.of(
          createAblation(Scores.SOCIAL_CONTEXT),
          FUSION.withoutBookmarks().withName("without bookmarks"));
  static final MethodVariant INTRA_DOCUMENT = createDocumentContextVariant("1");
  static final MethodVariant INTER_DOCUMENT = createDocumentContextVariant("0");

  /** Whether running headers and bibliographies remain candidates. */
  enum Preprocessing {
    RAW,
    CLEANED;

    MethodVariant applyTo(MethodVariant variant) {
      return this == CLEANED
          ? variant
          : variant.withSetting("Layout.markBackMatter", "false").withName("raw " + variant.name());
    }

    String getSystemName(MethodVariant variant) {
      return applyTo(variant).name();
    }

    String getSystemName(Method method) {
      return getSystemName(MethodVariant.of(method));
    }

    String getLabel() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private ExperimentVariants() {}

  static MethodVariant createSocialVariant(double userContextWeight) {
    return MethodVariant.of(Method.SOCIAL)
        .withSetting("SocialContext.userContextWeight", Double.toString(userContextWeight))
        .withName("social " + userContextWeight);
  }

  private static MethodVariant createDocumentContextVariant(String intraDocumentWeight) {
    return MethodVariant.of(Method.DOCUMENT_CONTEXT)
        .withSetting("SocialContext.intraDocumentWeight", intraDocumentWeight)
        .withName("intra " + intraDocumentWeight);
  }

  private static MethodVariant createAblation(String scoreName) {
    return FUSION.withSetting("Fusion.ignoredScores", scoreName).withName("without " + scoreName);
  }
}
