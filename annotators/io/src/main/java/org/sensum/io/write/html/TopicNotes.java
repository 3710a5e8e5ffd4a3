package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Language;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Words;
import org.sensum.io.write.html.Note.Section;
import org.sensum.type.TopicLemmas;

/** Names the topic words of the compactness score, and those that a sentence contains. */
final class TopicNotes {
  private final Language language;

  /** By lemma, its first spelling in the task: outside English, a lemma may be a stem. */
  private final Map<String, String> spellings = new LinkedHashMap<>();

  private final @Nullable Note topicNote;

  TopicNotes(TaskView view) {
    language = view.language();
    topicNote =
        view.jcas()
            .select(TopicLemmas.class)
            .findFirst()
            .filter(topic -> !topic.getLemmas().isEmpty())
            .map(topic -> describeTopic(topic, view))
            .orElse(null);
  }

  List<Note> createNotes(Passage passage) {
    if (topicNote == null) {
      return List.of();
    }
    Map<String, String> matches = new LinkedHashMap<>();
    for (Token token : passage.tokens()) {
      String lemma = Words.getLemma(token, language);
      if (spellings.containsKey(lemma)) {
        matches.putIfAbsent(lemma, token.getCoveredText());
      }
    }
    String list = DisplayFormats.formatList(new ArrayList<>(matches.values()));
    return List.of(
        topicNote, Note.of(Section.TOPIC, "In this sentence", list.isEmpty() ? "none" : list));
  }

  private Note describeTopic(TopicLemmas topic, TaskView view) {
    topic.getLemmas().forEach(lemma -> spellings.put(lemma, lemma));
    if (!language.isEnglish()) {
      for (Passage passage : view.passages().reversed()) {
        for (Token token : passage.tokens().reversed()) {
          spellings.replace(Words.getLemma(token, language), token.getCoveredText());
        }
      }
    }
    return Note.of(
        Section.TOPIC,
        "From the " + topic.getOrigin(),
        DisplayFormats.formatList(new ArrayList<>(spellings.values())));
  }
}
