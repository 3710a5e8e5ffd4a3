package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.IdentityHashMap;
import java.util.List;
import org.sensum.core.novelty.ComparableSentence;
import org.sensum.core.novelty.NoveltyStatus;
import org.sensum.core.novelty.SentenceComparison;
import org.sensum.core.novelty.WordSpan;
import org.sensum.core.text.Language;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.write.html.MarkedText.Mark;
import org.sensum.io.write.html.Note.Section;
import org.sensum.io.write.render.Citations;
import org.sensum.type.SentenceNovelty;

/** Shows how sentences differ from their matches in the seen documents. */
final class SentenceChanges {
  private final Language language;
  private final List<Source> seenSources;
  private final IdentityHashMap<Sentence, SentenceNovelty> novelties = new IdentityHashMap<>();

  SentenceChanges(TaskView view) {
    language = view.language();
    seenSources = view.sources().stream().filter(Source::seen).toList();
    for (SentenceNovelty novelty : view.jcas().select(SentenceNovelty.class)) {
      if (novelty.getMatch() != null) {
        novelties.put(novelty.getSentence(), novelty);
      }
    }
  }

  /** Marks the new words in {@code text}, which is {@code sentence} as it is displayed. */
  MarkedText markNewWords(Sentence sentence, String text) {
    SentenceNovelty novelty = novelties.get(sentence);
    return novelty != null && hasStatus(novelty, NoveltyStatus.CHANGED)
        ? markSpans(text, "ins", compareWithMatch(text, novelty).getNewSpans())
        : MarkedText.of(text);
  }

  /** Names the document of the matching seen sentence, and quotes it if its wording differs. */
  List<Note> createNotes(Sentence sentence, String text) {
    SentenceNovelty novelty = novelties.get(sentence);
    if (novelty == null) {
      return List.of();
    }
    String document =
        seenSources.stream()
            .filter(source -> novelty.getMatch().getBegin() < source.end())
            .findFirst()
            .map(Citations::getName)
            .orElse("");
    if (hasStatus(novelty, NoveltyStatus.SEEN)) {
      return List.of(Note.of(Section.SOURCE, "Seen in", document));
    }
    List<WordSpan> oldSpans =
        hasStatus(novelty, NoveltyStatus.CHANGED)
            ? compareWithMatch(text, novelty).getOldSpans()
            : List.of();
    MarkedText match = markSpans(getMatchText(novelty), "del", oldSpans);
    return List.of(new Note(Section.SEEN, "Earlier, in " + document, match, 0));
  }

  private SentenceComparison compareWithMatch(String text, SentenceNovelty novelty) {
    return new SentenceComparison(
        new ComparableSentence(text, language),
        new ComparableSentence(getMatchText(novelty), language));
  }

  private static String getMatchText(SentenceNovelty novelty) {
    return Whitespace.normalizeWhitespace(novelty.getMatch().getCoveredText());
  }

  private static boolean hasStatus(SentenceNovelty novelty, NoveltyStatus status) {
    return status.name().equalsIgnoreCase(novelty.getStatus());
  }

  private static MarkedText markSpans(String text, String element, List<WordSpan> spans) {
    return new MarkedText(
        text, spans.stream().map(span -> new Mark(element, span.begin(), span.end())).toList());
  }
}
