package org.sensum.io.write.html;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.fit.util.JCasUtil;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.write.html.MarkedText.Mark;
import org.sensum.type.Compactness;
import org.sensum.type.KeptSpan;

/**
 * Encodes each sentence's annotations as a few HTML attributes and a shared list of notes, to keep
 * the report of a book small.
 */
final class SentenceEvidence {
  /**
   * A sentence in the text.
   *
   * @param rank its rank in the summary; 0 if it was not selected
   * @param locator the page, or the speaker and time, if that differs from the previous sentence's
   * @param notes space-separated indexes into {@link #getNotes}
   * @param window the compactness window, as two offsets into the text; empty if there is none
   */
  record Line(
      MarkedText content,
      int rank,
      String locator,
      int shade,
      String scores,
      String notes,
      String window) {}

  private final ScoreTable scores;
  private final Map<Sentence, Integer> ranks;
  private final SentenceChanges changes;
  private final SourceNotes sourceNotes;
  private final TopicNotes topicNotes;
  private final DecisionNotes decisionNotes;
  private final SenseNotes senseNotes;
  private final Map<Note, Integer> noteIndexes = new LinkedHashMap<>();
  private int previousSource = -1;
  private String previousLocator = "";

  SentenceEvidence(TaskView view, ScoreTable scores, Map<Sentence, Integer> ranks) {
    this.scores = scores;
    this.ranks = ranks;
    changes = new SentenceChanges(view);
    sourceNotes = new SourceNotes(view);
    topicNotes = new TopicNotes(view);
    decisionNotes = new DecisionNotes(view.jcas());
    senseNotes = new SenseNotes(view);
  }

  /**
   * Describes {@code passage}, which is displayed as {@code text}. Must be called in text order.
   */
  Line describeSentence(Passage passage, String text) {
    Sentence sentence = passage.sentence();
    boolean isNormalized = text.equals(passage.text());
    List<Mark> deletions =
        isNormalized && ranks.containsKey(sentence) ? markDeletions(sentence) : List.of();
    return new Line(
        markChanges(sentence, text).addMarks(deletions),
        ranks.getOrDefault(sentence, 0),
        advanceLocator(passage),
        scores.getShade(sentence),
        scores.formatRow(sentence),
        createNotes(passage, text).stream()
            .map(note -> noteIndexes.computeIfAbsent(note, _ -> noteIndexes.size()).toString())
            .collect(joining(" ")),
        isNormalized ? encodeWindow(sentence) : "");
  }

  MarkedText markChanges(Sentence sentence, String text) {
    return changes.markNewWords(sentence, text);
  }

  /** Returns the notes of the sentences described so far. */
  List<Note> getNotes() {
    return List.copyOf(noteIndexes.keySet());
  }

  private List<Note> createNotes(Passage passage, String text) {
    Sentence sentence = passage.sentence();
    List<Note> notes = new ArrayList<>();
    notes.add(decisionNotes.createNote(sentence, ranks.containsKey(sentence)));
    notes.addAll(sourceNotes.createNotes(passage));
    notes.addAll(changes.createNotes(sentence, text));
    notes.addAll(ReaderNotes.createNotes(sentence, scores));
    if (scores.getScore(Scores.COMPACTNESS, sentence) != null) {
      notes.addAll(topicNotes.createNotes(passage));
    }
    if (scores.getScore(Scores.NOMINAL_DEPENDENCIES, sentence) != null) {
      notes.addAll(NominalNotes.createNotes(sentence));
    }
    notes.addAll(senseNotes.createNotes(passage));
    return notes;
  }

  private String advanceLocator(Passage passage) {
    String locator = sourceNotes.formatLocator(passage);
    boolean isRepeated = passage.source() == previousSource && locator.equals(previousLocator);
    previousSource = passage.source();
    previousLocator = locator;
    return isRepeated ? "" : locator;
  }

  private String encodeWindow(Sentence sentence) {
    if (!(scores.getScore(Scores.COMPACTNESS, sentence) instanceof Compactness compactness)
        || compactness.getWindowBegin() == compactness.getWindowEnd()) {
      return "";
    }
    return toDisplayOffset(sentence, compactness.getWindowBegin())
        + ","
        + toDisplayOffset(sentence, compactness.getWindowEnd());
  }

  /** Marks the gaps around the kept spans of a compressed sentence. */
  private static List<Mark> markDeletions(Sentence sentence) {
    List<Mark> marks = new ArrayList<>();
    int offset = 0;
    for (KeptSpan kept : JCasUtil.selectCovered(KeptSpan.class, sentence)) {
      marks.add(new Mark("del", offset, toDisplayOffset(sentence, kept.getBegin())));
      offset = toDisplayOffset(sentence, kept.getEnd());
    }
    if (!marks.isEmpty()) {
      marks.add(new Mark("del", offset, toDisplayOffset(sentence, sentence.getEnd())));
    }
    return marks;
  }

  /** Maps an offset in the CAS to one in the whitespace-normalized text of {@code sentence}. */
  private static int toDisplayOffset(Sentence sentence, int offset) {
    String text = sentence.getCAS().getDocumentText();
    // The appended character keeps a trailing space from being trimmed.
    String next =
        offset < sentence.getEnd() && !Whitespace.isSpace(text.charAt(offset))
            ? text.substring(offset, offset + 1)
            : "";
    return Whitespace.normalizeWhitespace(text.substring(sentence.getBegin(), offset) + next)
            .length()
        - next.length();
  }
}
