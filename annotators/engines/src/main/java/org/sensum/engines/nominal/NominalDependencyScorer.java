package org.sensum.engines.nominal;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.DependencyFlavor;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.sensum.core.nominal.NominalKind;
import org.sensum.engines.cas.MissingLayerException;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Words;
import org.sensum.type.Finalist;
import org.sensum.type.NominalDependencyCount;

/**
 * Counts by kind the dependencies that build each sentence's noun phrases, under the name
 * nominalDependencies. Reads Universal Dependencies, Stanford and CoNLL labels.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency",
      "org.sensum.type.Finalist",
      "org.sensum.type.SeenSentences",
      "org.sensum.type.SentenceNovelty"
    },
    outputs = {"org.sensum.type.NominalDependencyCount", "org.sensum.type.Notice"})
public class NominalDependencyScorer extends JCasAnnotator_ImplBase {
  private static final int MIN_EDGES_FOR_SCHEME_CHECK = 30;

  /** Whether to count only in the finalist sentences, so that no others need parsing. */
  public static final String PARAM_FINALISTS_ONLY = "finalistsOnly";

  @ConfigurationParameter(name = PARAM_FINALISTS_ONLY, defaultValue = "false")
  private boolean finalistsOnly;

  @Override
  public void process(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Words.requireTags(view);
    List<Passage> passages = finalistsOnly ? getFinalists(view) : view.candidates();
    if (jcas.select(Dependency.class).isEmpty()
        && passages.stream().anyMatch(passage -> passage.tokens().size() > 1)) {
      throw new MissingLayerException("dependencies", "CoreNlpParser");
    }
    if (jcas.select(Dependency.class).count() >= MIN_EDGES_FOR_SCHEME_CHECK
        && jcas.select(Dependency.class).noneMatch(UniversalEdges::hasSupportedLabel)) {
      Notices.add(
          jcas,
          "nominal dependencies are not counted: dependencyType must be a Universal Dependencies, Stanford or CoNLL label, got '%s'"
              .formatted(jcas.select(Dependency.class).get(0).getDependencyType()));
    }
    Scores.remove(jcas, Scores.NOMINAL_DEPENDENCIES);
    for (Passage passage : passages) {
      Collection<NominalKind> kinds = nominalDependencies(passage.sentence()).values();
      NominalDependencyCount count = new NominalDependencyCount(jcas);
      count.setNounComplements(Collections.frequency(kinds, NominalKind.NOUN_COMPLEMENT));
      count.setAdjectivesAfterNoun(Collections.frequency(kinds, NominalKind.ADJECTIVE_AFTER_NOUN));
      count.setAdjectivesBeforeNoun(
          Collections.frequency(kinds, NominalKind.ADJECTIVE_BEFORE_NOUN));
      count.setJuxtaposedNouns(Collections.frequency(kinds, NominalKind.JUXTAPOSED_NOUNS));
      count.setPossessives(Collections.frequency(kinds, NominalKind.POSSESSIVE));
      count.setAttributes(Collections.frequency(kinds, NominalKind.ATTRIBUTE));
      Scores.add(count, passage, Scores.NOMINAL_DEPENDENCIES, kinds.size());
    }
  }

  private static List<Passage> getFinalists(TaskView view) {
    Set<Sentence> finalistSentences = Collections.newSetFromMap(new IdentityHashMap<>());
    view.jcas()
        .select(Finalist.class)
        .forEach(finalist -> finalistSentences.add(finalist.getSentence()));
    return view.candidates().stream()
        .filter(passage -> finalistSentences.contains(passage.sentence()))
        .toList();
  }

  /**
   * Finds the nominal dependencies of a sentence. A dependent has at most one, since some parsers
   * also mark the extra edges of a graph as basic.
   *
   * @param sentence a tagged and parsed sentence
   * @return the kind of each nominal dependency, in text order
   */
  public static Map<Dependency, NominalKind> nominalDependencies(Sentence sentence) {
    Map<Dependency, NominalKind> kinds = new LinkedHashMap<>();
    Set<Token> countedDependents = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Dependency> edges =
        JCasUtil.selectCovered(Dependency.class, sentence).stream()
            .filter(edge ->
                edge.getGovernor() != null
                    && edge.getDependent() != null
                    && edge.getDependencyType() != null
                    && !DependencyFlavor.ENHANCED.equals(edge.getFlavor()))
            .toList();
    UniversalEdges converter = new UniversalEdges(edges);
    for (Dependency edge : edges) {
      UniversalEdges.Edge universal = converter.convert(edge);
      Token head = universal.head();
      Token dependent = universal.dependent();
      NominalKind kind =
          NominalKind.of(
              universal.label(),
              Words.getPartOfSpeech(head),
              Words.getPartOfSpeech(dependent),
              dependent.getBegin() < head.getBegin());
      if (kind != null && countedDependents.add(dependent)) {
        kinds.put(edge, kind);
      }
    }
    return kinds;
  }
}
