// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.IntegerArray;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.novelty.WeakValueCache;
import org.sensum.core.text.Language;
import org.sensum.corenlp.segment.Segmenter;
import org.sensum.corenlp.segment.WhitespaceToken;
import org.sensum.engines.cas.Source;
import org.sensum.type.SeenSentences;
import org.sensum.type.SourceDocument;

/**
 * Adds {@link SeenSentences} to the seen documents. A batch gives every task the same ones, so each
 * is segmented once. One instance serves one thread.
 */
final class SeenDocumentSegmenter {
  private static final WeakValueCache<Key, int[]> SENTENCE_OFFSETS =
      new WeakValueCache<>(SeenDocumentSegmenter::computeSentenceOffsets);

  /** A document, with the boundaries of the blocks that its reader marked. */
  private record Key(Language language, String text, IntList blockBoundaries) {}

  /** Keeps the documents of the latest task that had any in the cache. */
  @SuppressWarnings("UnusedVariable")
  private List<WeakValueCache<Key, int[]>.Entry> cacheEntries = List.of();

  /**
   * Segments {@code seenSources}, within the blocks that their reader marked or else those of plain
   * text.
   */
  void annotateDocuments(JCas jcas, List<Source> seenSources) {
    NavigableSet<Integer> blockBoundaries = new TreeSet<>();
    for (Div div : jcas.getAnnotationIndex(Div.class)) {
      if (!(div instanceof SourceDocument)) {
        blockBoundaries.add(div.getBegin());
        blockBoundaries.add(div.getEnd());
      }
    }
    jcas.removeAllIncludingSubtypes(SeenSentences.type);
    List<WeakValueCache<Key, int[]>.Entry> entries = new ArrayList<>();
    for (Source source : seenSources) {
      IntList boundaries = new IntArrayList();
      blockBoundaries
          .subSet(source.begin(), true, source.end(), true)
          .forEach(offset -> boundaries.add(offset - source.begin()));
      String text = jcas.getDocumentText().substring(source.begin(), source.end());
      entries.add(SENTENCE_OFFSETS.getEntry(new Key(source.language(), text, boundaries)));
      SeenSentences sentences = new SeenSentences(jcas, source.begin(), source.end());
      sentences.setOffsets(IntegerArray.create(jcas, entries.getLast().getValue()));
      sentences.addToIndexes();
    }
    cacheEntries = entries;
  }

  private static int[] computeSentenceOffsets(Key key) {
    IntStream boundaries =
        key.blockBoundaries().isEmpty()
            ? PlainLayout.of(key.text(), true).stream()
                .flatMapToInt(block -> IntStream.of(block.begin(), block.end()))
            : key.blockBoundaries().intStream();
    Segmenter segmenter = new Segmenter(key.language(), key.text());
    IntList offsets = new IntArrayList();
    int begin = 0;
    for (int end :
        IntStream.concat(boundaries, IntStream.of(key.text().length())).sorted().toArray()) {
      for (List<WhitespaceToken> sentence : segmenter.splitSentences(key.text(), begin, end)) {
        offsets.add(sentence.getFirst().begin());
        offsets.add(sentence.getLast().end());
      }
      begin = end;
    }
    return offsets.toIntArray();
  }
}
