package org.sensum.engines.fusion;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.apache.uima.fit.util.JCasUtil;
import org.sensum.core.ranking.LinguisticFeatures;
import org.sensum.core.ranking.LinguisticFeatures.Entity;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.MainClause;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;

/** Reads the entities and syntax of the finalists. Annotations on other sentences are ignored. */
public final class LinguisticFeatureReader {
  private LinguisticFeatureReader() {}

  /** Returns one element for each finalist, in text order. */
  public static List<LinguisticFeatures> readFinalists(TaskView view) {
    BitSet finalistIndexes = Scores.getFinalistIndexes(view);
    int[] sentenceCounts = new int[view.sources().size()];
    List<LinguisticFeatures> finalists = new ArrayList<>();
    for (int i = 0; i < finalistIndexes.length(); i++) {
      Passage passage = view.candidates().get(i);
      int indexInDocument = sentenceCounts[passage.source()]++;
      if (finalistIndexes.get(i)) {
        MainClause clause = MainClause.of(passage);
        finalists.add(
            new LinguisticFeatures(
                i,
                indexInDocument,
                passage.countWords(),
                readEntities(passage),
                clause.getSubject(),
                clause.isPastTense(),
                clause.hasClausalComplement()));
      }
    }
    return finalists;
  }

  private static List<Entity> readEntities(Passage passage) {
    return JCasUtil.selectCovered(NamedEntity.class, passage.sentence()).stream()
        .map(entity ->
            new Entity(
                Objects.requireNonNullElse(entity.getValue(), ""),
                Whitespace.normalizeWhitespace(entity.getCoveredText())))
        .toList();
  }
}
