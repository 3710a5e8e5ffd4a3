package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.uima.fit.util.JCasUtil;
import org.sensum.core.ranking.LinguisticFeatures.Subject;
import org.sensum.core.senses.PartOfSpeech;

/**
 * The main clause of a sentence.
 *
 * @param edges the dependencies that the root governs, including its self-loop; empty if the
 *     sentence is not parsed
 */
public record MainClause(List<Dependency> edges) {
  private static final Pattern ARTICLE = Pattern.compile("(?:The|An?) ");

  /** Reads the main clause of {@code passage}. */
  public static MainClause of(Passage passage) {
    List<Dependency> edges = JCasUtil.selectCovered(Dependency.class, passage.sentence());
    List<Token> roots =
        edges.stream()
            .filter(edge -> getLabel(edge).equalsIgnoreCase("root"))
            .map(Dependency::getDependent)
            .toList();
    return new MainClause(
        edges.stream().filter(edge -> roots.contains(edge.getGovernor())).toList());
  }

  /**
   * Returns whether {@code passage} is parsed and has neither subject nor verb, like a run-in
   * heading. A sentence that starts with an article is exempt: in "The ferry sails", the verb is
   * often mistagged as a noun.
   */
  public static boolean isMissingFrom(Passage passage) {
    if (passage.sentence().getJCas().getAnnotationIndex(Dependency.class).isEmpty()
        || startsWithArticle(passage)
        || passage.tokens().stream()
            .map(Words::getPartOfSpeech)
            .anyMatch(PartOfSpeech.VERB::equals)) {
      return false;
    }
    MainClause clause = of(passage);
    return !clause.edges.isEmpty() && clause.getSubject() == Subject.NONE;
  }

  /** Returns whether {@code passage} starts with "The", "A" or "An". */
  public static boolean startsWithArticle(Passage passage) {
    return ARTICLE.matcher(passage.text()).lookingAt();
  }

  public Subject getSubject() {
    return edges.stream()
        .filter(edge -> getLabel(edge).startsWith("nsubj") || getLabel(edge).equals("SBJ"))
        .findFirst()
        .map(edge ->
            switch (Words.getPartOfSpeech(edge.getDependent())) {
              case PROPER_NOUN -> Subject.NAME;
              case COMMON_NOUN -> Subject.NOUN;
              default -> Subject.PRONOUN;
            })
        .orElse(Subject.NONE);
  }

  public boolean isPastTense() {
    return edges.stream().anyMatch(edge -> "VBD".equals(edge.getDependent().getPosValue()));
  }

  public boolean hasClausalComplement() {
    return edges.stream().anyMatch(edge -> getLabel(edge).equals("ccomp"));
  }

  private static String getLabel(Dependency edge) {
    return Objects.requireNonNullElse(edge.getDependencyType(), "");
  }
}
