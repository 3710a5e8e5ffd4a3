package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sensum.core.novelty.SequenceDiff.Hunk;

/**
 * Compares documents with the seen text. Each sentence is first compared with its most similar seen
 * sentences. A document that is mostly a copy of one seen document is then aligned with it, which
 * reveals what no single sentence shows: removals, reordering, and values that changed in place.
 */
public final class ChangeDetector {
  private static final int MAX_COMPARISON_COUNT = 4;
  private static final double MIN_HIT_OVERLAP = 0.2;

  /** A sentence that occurs more often than this is evidence for the latest documents only. */
  private static final int MAX_COPY_COUNT = 20;

  /**
   * A sentence with at most this many tokens, such as a table cell, takes its meaning from its
   * position.
   */
  private static final int MAX_FRAGMENT_LENGTH = 3;

  /** Of several matches, the one that says most about the sentence is the greatest. */
  private static final Comparator<NoveltyFinding> MATCH_ORDER =
      Comparator.<NoveltyFinding, Boolean>comparing(
              finding -> finding.status() != NoveltyStatus.NEW)
          .thenComparingDouble(NoveltyFinding::similarity)
          .thenComparingDouble(NoveltyFinding::overlap);

  /**
   * How a document differs as a whole from its earlier version.
   *
   * @param seenDocument the earlier version's index in the {@link SeenIndex}
   * @param removedSentences the numbers of the earlier version's sentences that have no counterpart
   * @param isReordered whether unchanged sentences differ in order or in how often they occur
   */
  public record Revision(int seenDocument, List<Integer> removedSentences, boolean isReordered) {}

  /**
   * The result for one document.
   *
   * @param findings one for each sentence
   * @param revision null unless at least half of its sentences match those of one seen document
   */
  public record DocumentChanges(List<NoveltyFinding> findings, @Nullable Revision revision) {}

  private final SeenIndex index;
  private final Set<LongList> seenDocumentFingerprints = new HashSet<>();

  // What the documents retain of the seen text, all together.
  private final LongSet currentFingerprints = new LongOpenHashSet();
  private final IntSet matchedSentences = new IntOpenHashSet();

  private ChangeDetector(SeenIndex index) {
    this.index = index;
    for (int document = 0; document < index.getDocuments().size(); document++) {
      seenDocumentFingerprints.add(index.getFingerprints(document));
    }
  }

  /**
   * Detects the changes in the documents of one task.
   *
   * @param index the seen text
   * @param documents all sentences of each document, including headings and other non-prose text
   * @return one result for each document
   */
  public static List<DocumentChanges> detectChanges(
      SeenIndex index, List<List<ComparableSentence>> documents) {
    ChangeDetector detector = new ChangeDetector(index);
    List<List<NoveltyFinding>> findings =
        documents.stream()
            .map(sentences -> sentences.stream().map(detector::matchSentence).toList())
            .toList();
    List<DocumentChanges> changes = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      changes.add(detector.alignDocument(documents.get(i), new ArrayList<>(findings.get(i))));
    }
    return changes;
  }

  private NoveltyFinding matchSentence(ComparableSentence sentence) {
    currentFingerprints.add(sentence.fingerprint);
    for (int identical : index.findIdentical(sentence, 1)) {
      return NoveltyFinding.ofSeen(identical);
    }
    NoveltyFinding best = NoveltyFinding.ofNew(0);
    for (SeenIndex.Hit hit : index.findSimilar(sentence, MAX_COMPARISON_COUNT)) {
      if (hit.overlap() >= MIN_HIT_OVERLAP) {
        SentenceComparison comparison =
            new SentenceComparison(sentence, index.tokenizeSentence(hit.sentence()));
        NoveltyFinding finding = NoveltyFinding.of(comparison, hit.sentence(), false);
        best = MATCH_ORDER.compare(finding, best) > 0 ? finding : best;
        if (finding.status() != NoveltyStatus.NEW && !finding.isFactChange()) {
          // A sentence can merge several seen ones.
          matchedSentences.add(hit.sentence());
        }
      }
    }
    matchedSentences.add(best.seenSentence());
    return best;
  }

  private DocumentChanges alignDocument(
      List<ComparableSentence> sentences, List<NoveltyFinding> findings) {
    LongList fingerprints =
        LongArrayList.toList(sentences.stream().mapToLong(sentence -> sentence.fingerprint));
    int previous =
        seenDocumentFingerprints.contains(fingerprints)
            ? -1
            : findPreviousVersion(sentences, findings);
    if (previous < 0) {
      return new DocumentChanges(findings, null);
    }
    LongList previousFingerprints = index.getFingerprints(previous);
    LongSet previousFingerprintSet = new LongOpenHashSet(previousFingerprints);
    int firstSentence = index.getFirstSentence(previous);
    List<Integer> removedSentences = new ArrayList<>();
    boolean isReordered = false;
    for (Hunk hunk : SequenceDiff.computeHunks(previousFingerprints, fingerprints)) {
      if (markIfResegmented(sentences, hunk, firstSentence, findings)) {
        continue;
      }
      boolean isInPlace = hunk.oldEnd() - hunk.oldBegin() == hunk.newEnd() - hunk.newBegin();
      for (int i = hunk.newBegin(); i < hunk.newEnd(); i++) {
        if (findings.get(i).status() == NoveltyStatus.CHANGED) {
          int match = findings.get(i).seenSentence();
          findings.set(
              i,
              NoveltyFinding.of(
                  new SentenceComparison(sentences.get(i), index.tokenizeSentence(match)),
                  match,
                  true));
        }
        if (isInPlace) {
          int replaced = firstSentence + hunk.oldBegin() + i - hunk.newBegin();
          findings.set(i, compareInPlace(sentences.get(i), replaced, findings.get(i)));
        }
        isReordered |=
            findings.get(i).status() == NoveltyStatus.SEEN
                && previousFingerprintSet.contains(fingerprints.getLong(i));
      }
      for (int i = hunk.oldBegin(); i < hunk.oldEnd(); i++) {
        if (currentFingerprints.contains(previousFingerprints.getLong(i))) {
          isReordered |= !isInPlace;
        } else if (!matchedSentences.contains(firstSentence + i)) {
          removedSentences.add(firstSentence + i);
        }
      }
    }
    return new DocumentChanges(findings, new Revision(previous, removedSentences, isReordered));
  }

  /**
   * Marks the sentences of {@code hunk} as seen if only their boundaries differ from the earlier
   * version's, as they can after a change of line width or file format.
   */
  private boolean markIfResegmented(
      List<ComparableSentence> sentences,
      Hunk hunk,
      int firstSentence,
      List<NoveltyFinding> findings) {
    List<String> oldTexts =
        IntStream.range(hunk.oldBegin(), hunk.oldEnd())
            .mapToObj(i -> index.getText(firstSentence + i))
            .toList();
    List<String> newTexts =
        sentences.subList(hunk.newBegin(), hunk.newEnd()).stream()
            .map(ComparableSentence::getText)
            .toList();
    if (!String.join(" ", oldTexts).equals(String.join(" ", newTexts))) {
      return false;
    }
    // The match of a sentence is the earlier sentence in which it starts.
    int oldIndex = 0;
    int offsetInOld = 0;
    for (int i = 0; i < newTexts.size(); i++) {
      while (offsetInOld > oldTexts.get(oldIndex).length()) {
        offsetInOld -= oldTexts.get(oldIndex++).length() + 1;
      }
      findings.set(
          hunk.newBegin() + i, NoveltyFinding.ofSeen(firstSentence + hunk.oldBegin() + oldIndex));
      offsetInOld += newTexts.get(i).length() + 1;
    }
    return true;
  }

  /**
   * Returns the finding for a sentence that stands where {@code replaced} stood, which it may match
   * better.
   */
  private NoveltyFinding compareInPlace(
      ComparableSentence sentence, int replaced, NoveltyFinding finding) {
    ComparableSentence earlier = index.tokenizeSentence(replaced);
    SentenceComparison comparison = new SentenceComparison(sentence, earlier);
    NoveltyFinding inPlace = NoveltyFinding.of(comparison, replaced, true);
    if (inPlace.status() == NoveltyStatus.NEW) {
      if (Math.max(sentence.tokens.size(), earlier.tokens.size()) > MAX_FRAGMENT_LENGTH) {
        return finding;
      }
      inPlace =
          new NoveltyFinding(
              NoveltyStatus.CHANGED,
              replaced,
              comparison.getSimilarity(),
              comparison.getOverlap(),
              true,
              comparison.getEdits());
    }
    matchedSentences.add(replaced);
    return inPlace;
  }

  /**
   * Returns the seen document that is most similar to the sentences, or -1 if none has half of
   * them.
   */
  private int findPreviousVersion(
      List<ComparableSentence> sentences, List<NoveltyFinding> findings) {
    Int2IntAVLTreeMap matchCounts = new Int2IntAVLTreeMap();
    for (int i = 0; i < sentences.size(); i++) {
      if (findings.get(i).status() == NoveltyStatus.SEEN) {
        index
            .findIdentical(sentences.get(i), MAX_COPY_COUNT)
            .intStream()
            .map(index::findDocument)
            .distinct()
            .forEach(document -> matchCounts.addTo(document, 1));
      } else if (findings.get(i).status() != NoveltyStatus.NEW) {
        matchCounts.addTo(index.findDocument(findings.get(i).seenSentence()), 1);
      }
    }
    int bestDocument = -1;
    double bestOverlap = 0;
    for (Int2IntMap.Entry entry : matchCounts.int2IntEntrySet()) {
      int sentenceCount =
          sentences.size() + index.getDocuments().get(entry.getIntKey()).getSentenceCount();
      double overlap = 2.0 * entry.getIntValue() / sentenceCount;
      if (2 * entry.getIntValue() >= sentences.size() && overlap >= bestOverlap) {
        bestDocument = entry.getIntKey();
        bestOverlap = overlap;
      }
    }
    return bestDocument;
  }
}
