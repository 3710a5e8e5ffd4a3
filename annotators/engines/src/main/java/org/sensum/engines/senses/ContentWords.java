package org.sensum.engines.senses;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.sensum.core.senses.CorpusCounts;
import org.sensum.core.senses.Word;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Words;

/** Reads the input of sense induction from a tagged CAS. */
public final class ContentWords {
  private ContentWords() {}

  /**
   * Collects the content words of the candidate sentences, per document.
   *
   * @param jcas a tagged CAS
   * @return the counts of its documents that are in the language of the CAS
   */
  public static CorpusCounts countWords(JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Words.requireTagsAndLemmas(view);
    List<List<Word>> documents = new ArrayList<>();
    view.sources().forEach(source -> documents.add(new ArrayList<>()));
    for (Passage passage : view.candidates()) {
      documents
          .get(passage.source())
          .addAll(Words.toContentWords(passage.tokens(), view.language()));
    }
    CorpusCounts counts = new CorpusCounts(view.language().getCode());
    for (int i = 0; i < documents.size(); i++) {
      if (view.sources().get(i).language().equals(view.language())) {
        counts.add(documents.get(i));
      }
    }
    return counts;
  }
}
