package org.sensum.io.write.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.write.html.Note.Section;
import org.sensum.io.write.render.Citations;
import org.sensum.type.Page;
import org.sensum.type.TranscriptCue;

/** Describes where a sentence begins: its document, date, page, speaker and time. */
final class SourceNotes {
  private final List<List<Note>> documentNotes;
  private final NavigableMap<Integer, Page> pages;
  private final NavigableMap<Integer, TranscriptCue> cues;

  SourceNotes(TaskView view) {
    documentNotes = view.sources().stream().map(SourceNotes::describeDocument).toList();
    pages = indexByBegin(view.jcas(), Page.class);
    cues = indexByBegin(view.jcas(), TranscriptCue.class);
  }

  List<Note> createNotes(Passage passage) {
    List<Note> notes = new ArrayList<>(documentNotes.get(passage.source()));
    findCovering(pages, passage).ifPresent(page -> addNote(notes, "Page", formatPage(page)));
    findCovering(cues, passage)
        .ifPresent(cue -> {
          addNote(notes, "Speaker", Citations.formatCue(cue.getSpeaker(), null));
          addNote(notes, "Time", Citations.formatCue(null, cue.getTime()));
        });
    return notes;
  }

  /** Returns the page, or the speaker and time, as citations give them; empty if there is none. */
  String formatLocator(Passage passage) {
    return findCovering(cues, passage)
        .map(cue -> Citations.formatCue(cue.getSpeaker(), cue.getTime()))
        .or(() ->
            findCovering(pages, passage)
                .map(page -> Citations.formatPage(page.getNumber(), page.getLabel())))
        .orElse("");
  }

  private static List<Note> describeDocument(Source source) {
    List<Note> notes = new ArrayList<>();
    addNote(notes, "Document", Citations.getName(source));
    addNote(notes, "Date", DisplayFormats.formatDate(source.date()));
    return notes;
  }

  private static void addNote(List<Note> notes, String term, String description) {
    if (!description.isEmpty()) {
      notes.add(Note.of(Section.SOURCE, term, description));
    }
  }

  private static String formatPage(Page page) {
    return page.getLabel() == null
        ? String.valueOf(page.getNumber())
        : page.getLabel() + " (page " + page.getNumber() + " of the file)";
  }

  /** Of the spans with one begin offset, keeps the longest: the others are blank pages. */
  private static <T extends Annotation> NavigableMap<Integer, T> indexByBegin(
      JCas jcas, Class<T> type) {
    NavigableMap<Integer, T> spans = new TreeMap<>();
    jcas.select(type).forEach(span -> spans.putIfAbsent(span.getBegin(), span));
    return spans;
  }

  private static <T extends Annotation> Optional<T> findCovering(
      NavigableMap<Integer, T> spans, Passage passage) {
    int offset = passage.sentence().getBegin();
    return Optional.ofNullable(spans.floorEntry(offset))
        .map(Map.Entry::getValue)
        .filter(span -> offset < span.getEnd());
  }
}
