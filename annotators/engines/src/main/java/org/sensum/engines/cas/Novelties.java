package org.sensum.engines.cas;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.apache.uima.jcas.cas.StringArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.core.ngram.Novelty;
import org.sensum.core.novelty.ChangeDetector;
import org.sensum.core.novelty.ChangeDetector.DocumentChanges;
import org.sensum.core.novelty.ChangeDetector.Revision;
import org.sensum.core.novelty.ComparableSentence;
import org.sensum.core.novelty.NoveltyFinding;
import org.sensum.core.novelty.NoveltyStatus;
import org.sensum.core.novelty.WordEdit;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.type.Aside;
import org.sensum.type.DocumentRevision;
import org.sensum.type.SentenceNovelty;
import org.sensum.type.SourceDocument;

/** Writes and reads {@link SentenceNovelty} and {@link DocumentRevision} annotations. */
public final class Novelties {
  /** The block types that are never selected, because they change with every printing or visit. */
  private static final Set<String> BACK_MATTER =
      Set.of("running_head", "boilerplate", "bibliography");

  private Novelties() {}

  /**
   * Compares every sentence of the unseen documents with the seen ones, and replaces earlier
   * findings.
   *
   * @param view the task
   * @param seen its seen documents, at least one
   * @param addCandidates whether the differing headings, list items and table rows of a revised
   *     document become candidates; this must happen before any sentence is scored
   */
  public static void annotate(TaskView view, SeenTexts seen, boolean addCandidates) {
    JCas jcas = view.jcas();
    jcas.removeAllIncludingSubtypes(SentenceNovelty.type);
    jcas.removeAllIncludingSubtypes(DocumentRevision.type);
    List<List<Passage>> documents =
        List.copyOf(
            view.passages(Role.BODY, Role.HEADING, Role.ASIDE).stream()
                .collect(groupingBy(Passage::source, TreeMap::new, toList()))
                .values());
    List<List<ComparableSentence>> sentences = new ArrayList<>();
    for (List<Passage> passages : documents) {
      sentences.add(
          passages.stream()
              .map(passage -> new ComparableSentence(passage.text(), view.language()))
              .toList());
    }
    Map<Integer, String> asideTypes = new HashMap<>();
    jcas.select(Aside.class)
        .forEach(aside -> asideTypes.put(aside.getBegin(), String.valueOf(aside.getDivType())));
    List<DocumentChanges> changes = ChangeDetector.detectChanges(seen.getIndex(), sentences);
    for (int document = 0; document < documents.size(); document++) {
      List<Passage> passages = documents.get(document);
      Revision revision = changes.get(document).revision();
      for (int i = 0; i < passages.size(); i++) {
        NoveltyFinding finding = changes.get(document).findings().get(i);
        SentenceNovelty novelty = createNovelty(jcas, passages.get(i).sentence(), finding, seen);
        novelty.setCandidate(
            addCandidates
                && revision != null
                && (finding.status() == NoveltyStatus.CHANGED
                    || finding.status() == NoveltyStatus.NEW)
                && !BACK_MATTER.contains(asideTypes.getOrDefault(passages.get(i).block(), "")));
        novelty.addToIndexes();
      }
      if (revision != null) {
        addRevision(jcas, view.sources().get(passages.getFirst().source()), revision, seen);
      }
    }
  }

  /**
   * Reads the findings. In a pipeline without a {@code NoveltyAnnotator}, it computes them first.
   *
   * @param view the task
   * @return the finding of each sentence of the unseen documents; empty if nothing was seen
   */
  public static IdentityHashMap<Sentence, SentenceNovelty> readOrAnnotate(TaskView view) {
    if (hasSeenDocuments(view) && view.jcas().select(SentenceNovelty.class).isEmpty()) {
      annotate(view, SeenTexts.of(view), false);
    }
    IdentityHashMap<Sentence, SentenceNovelty> novelties = new IdentityHashMap<>();
    view.jcas()
        .select(SentenceNovelty.class)
        .forEach(novelty -> novelties.put(novelty.getSentence(), novelty));
    return novelties;
  }

  /**
   * Reads the status of a finding.
   *
   * @param novelty a finding
   * @return its status
   */
  public static NoveltyStatus getStatus(SentenceNovelty novelty) {
    return NoveltyStatus.ofLabel(novelty.getStatus());
  }

  /** Returns the sentences that are candidates because they differ from the seen version. */
  static Set<Sentence> readAddedCandidates(JCas jcas) {
    Set<Sentence> sentences = Collections.newSetFromMap(new IdentityHashMap<>());
    for (SentenceNovelty novelty : jcas.getAnnotationIndex(SentenceNovelty.class)) {
      if (novelty.getCandidate()) {
        sentences.add(novelty.getSentence());
      }
    }
    return sentences;
  }

  /** Converts a finding to its class for sentence selection. */
  static Novelty toSelectionClass(SentenceNovelty novelty) {
    return switch (getStatus(novelty)) {
      case SEEN -> Novelty.SEEN;
      case PARAPHRASE -> Novelty.PARAPHRASE;
      case CHANGED, NEW -> novelty.getFactChange() ? Novelty.FACT_CHANGE : Novelty.NEW;
    };
  }

  private static boolean hasSeenDocuments(TaskView view) {
    return view.sources().stream().anyMatch(Source::seen);
  }

  private static SentenceNovelty createNovelty(
      JCas jcas, Sentence sentence, NoveltyFinding finding, SeenTexts seen) {
    SentenceNovelty novelty = new SentenceNovelty(jcas, sentence.getBegin(), sentence.getEnd());
    novelty.setSentence(sentence);
    novelty.setStatus(finding.status().getLabel());
    novelty.setSimilarity(finding.similarity());
    novelty.setOverlap(finding.overlap());
    novelty.setFactChange(finding.isFactChange());
    if (finding.status() != NoveltyStatus.NEW) {
      novelty.setMatch(seen.createSpan(jcas, finding.seenSentence()));
    }
    if (finding.status() == NoveltyStatus.CHANGED) {
      novelty.setOldWords(
          StringArray.create(
              jcas, finding.edits().stream().map(WordEdit::oldText).toArray(String[]::new)));
      novelty.setNewWords(
          StringArray.create(
              jcas, finding.edits().stream().map(WordEdit::newText).toArray(String[]::new)));
    }
    return novelty;
  }

  private static void addRevision(JCas jcas, Source source, Revision revision, SeenTexts seen) {
    Source previous = seen.getSource(revision.seenDocument());
    DocumentRevision annotation = new DocumentRevision(jcas, source.begin(), source.end());
    annotation.setPrevious(
        jcas.select(SourceDocument.class).at(previous.begin(), previous.end()).get());
    annotation.setRemovedSentences(
        FSArray.create(
            jcas,
            revision.removedSentences().stream()
                .map(sentence -> seen.createSpan(jcas, sentence))
                .toArray(Annotation[]::new)));
    annotation.setReordered(revision.isReordered());
    annotation.addToIndexes();
  }
}
