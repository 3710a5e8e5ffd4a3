package org.sensum.engines.cas;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.novelty.SeenDocument;
import org.sensum.core.novelty.SeenIndex;
import org.sensum.type.SeenSentences;

/**
 * The seen documents of a CAS, with their index. The index is built once while an instance is held,
 * so an engine that keeps the previous one in a field shares it across a batch.
 */
public final class SeenTexts {
  private final List<Source> sources;
  private final SeenIndex index;

  private SeenTexts(List<Source> sources, SeenIndex index) {
    this.sources = sources;
    this.index = index;
  }

  /**
   * Reads the seen documents. Their sentences come from {@link SeenSentences} or, after another
   * segmenter than Sensum's, from {@link Sentence} annotations.
   *
   * @param view the task
   * @return the seen documents, possibly none
   */
  public static SeenTexts of(TaskView view) {
    List<Source> sources = view.sources().stream().filter(Source::seen).toList();
    return new SeenTexts(
        sources, new SeenIndex(view.language(), readDocuments(view.jcas(), sources)));
  }

  /**
   * Returns the index.
   *
   * @return the index of all seen sentences
   */
  public SeenIndex getIndex() {
    return index;
  }

  /**
   * Returns a seen document.
   *
   * @param document its index in {@link SeenIndex#getDocuments}
   * @return its metadata and offsets
   */
  public Source getSource(int document) {
    return sources.get(document);
  }

  /**
   * Creates an annotation over a seen sentence, without indexing it.
   *
   * @param jcas the CAS that this instance was read from
   * @param sentence the sentence's number in the index
   * @return the annotation
   */
  public Annotation createSpan(JCas jcas, int sentence) {
    int document = index.findDocument(sentence);
    IntList offsets = index.getDocuments().get(document).sentenceOffsets();
    int position = 2 * (sentence - index.getFirstSentence(document));
    int begin = getSource(document).begin();
    return new Annotation(
        jcas, begin + offsets.getInt(position), begin + offsets.getInt(position + 1));
  }

  private static List<SeenDocument> readDocuments(JCas jcas, List<Source> sources) {
    Map<Integer, SeenSentences> boundariesByBegin = new HashMap<>();
    jcas.select(SeenSentences.class)
        .forEach(boundaries -> boundariesByBegin.put(boundaries.getBegin(), boundaries));
    List<SeenDocument> documents = new ArrayList<>();
    for (Source source : sources) {
      IntList offsets = new IntArrayList();
      SeenSentences boundaries = boundariesByBegin.get(source.begin());
      if (boundaries != null) {
        offsets.addElements(0, boundaries.getOffsets().toArray());
      } else {
        for (Sentence sentence :
            jcas.select(Sentence.class).coveredBy(source.begin(), source.end())) {
          offsets.add(sentence.getBegin() - source.begin());
          offsets.add(sentence.getEnd() - source.begin());
        }
      }
      documents.add(
          new SeenDocument(
              jcas.getDocumentText().substring(source.begin(), source.end()), offsets));
    }
    return documents;
  }
}
