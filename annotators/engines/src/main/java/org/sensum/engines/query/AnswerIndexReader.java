package org.sensum.engines.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.query.AnswerIndex;
import org.sensum.core.query.AnswerPassage;
import org.sensum.core.query.WordVectors;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.RankingInputReader;
import org.sensum.engines.cas.TaskView;

/** Builds the {@link AnswerIndex} of a task, for inference and for training. */
public final class AnswerIndexReader {
  private AnswerIndexReader() {}

  /**
   * Indexes the possible answers. Body sentences reuse the terms that are in the CAS.
   *
   * @param view the task
   * @param entries the result of {@link AnswerLayout#readEntries}
   * @param wordVectors vectors for the task's language
   * @return an index with one passage for each entry
   */
  public static AnswerIndex readIndex(
      TaskView view, List<AnswerLayout.Entry> entries, WordVectors wordVectors) {
    StemmedText text = RankingInputReader.readStemmedText(view);
    IdentityHashMap<Passage, EncodedSentence> bodyTerms = new IdentityHashMap<>();
    for (int i = 0; i < text.size(); i++) {
      bodyTerms.put(view.candidates().get(i), text.sentences.get(i));
    }
    Map<String, EncodedSentence> otherTerms = new HashMap<>();
    List<AnswerPassage> passages = new ArrayList<>();
    for (AnswerLayout.Entry entry : entries) {
      Passage passage = entry.passage();
      passages.add(
          new AnswerPassage(
              Objects.requireNonNullElseGet(
                  bodyTerms.get(passage), () -> text.encodeText(passage.text())),
              otherTerms.computeIfAbsent(entry.context(), text::encodeText),
              entry.section(),
              passage.block()));
    }
    return new AnswerIndex(view.language(), text.vocabulary, wordVectors, passages);
  }
}
