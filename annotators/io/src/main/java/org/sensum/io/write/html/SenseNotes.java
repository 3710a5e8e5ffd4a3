package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.uima.fit.util.JCasUtil;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.engines.cas.Words;
import org.sensum.io.write.html.MarkedText.Mark;
import org.sensum.io.write.html.Note.Section;
import org.sensum.type.SenseMention;

/**
 * Lists the senses of a sentence's words that their context supports. The scorer assigns a sense as
 * soon as any of its defining words occurs anywhere in the task, which is often a coincidence.
 */
final class SenseNotes {
  /** The number of a gloss's lemmas that must occur in the context. */
  private static final int MIN_SUPPORT_COUNT = 2;

  /** The context is this many characters of the document on each side of the word. */
  private static final int CONTEXT_RADIUS = 600;

  private static final String GLOSS_SEPARATOR = ", ";

  private final TaskView view;
  private final Map<String, TreeSet<Integer>> offsetsByLemma = new HashMap<>();

  SenseNotes(TaskView view) {
    this.view = view;
    if (!view.jcas().select(SenseMention.class).isEmpty()) {
      for (Passage passage : view.passages(Role.BODY, Role.HEADING, Role.ASIDE)) {
        for (Token token : passage.tokens()) {
          offsetsByLemma
              .computeIfAbsent(Words.getLemma(token, view.language()), _ -> new TreeSet<>())
              .add(token.getBegin());
        }
      }
    }
  }

  /** Returns one note for each sense, in which the supporting lemmas are marked. */
  List<Note> createNotes(Passage passage) {
    Map<String, Note> notesBySense = new LinkedHashMap<>();
    for (SenseMention mention : JCasUtil.selectCovered(SenseMention.class, passage.sentence())) {
      MarkedText gloss = markSupport(mention, view.sources().get(passage.source()));
      if (gloss.marks().size() >= MIN_SUPPORT_COUNT) {
        String word = Whitespace.normalizeWhitespace(mention.getCoveredText());
        notesBySense.putIfAbsent(mention.getSense(), new Note(Section.SENSES, word, gloss, 0));
      }
    }
    return List.copyOf(notesBySense.values());
  }

  private MarkedText markSupport(SenseMention mention, Source source) {
    String gloss =
        Whitespace.normalizeWhitespace(Objects.requireNonNullElse(mention.getDefinition(), ""));
    int contextBegin = Math.max(source.begin(), mention.getBegin() - CONTEXT_RADIUS);
    int contextEnd = Math.min(source.end(), mention.getEnd() + CONTEXT_RADIUS);
    List<Mark> marks = new ArrayList<>();
    int glossOffset = 0;
    for (String lemma : gloss.split(GLOSS_SEPARATOR, -1)) {
      TreeSet<Integer> offsets = offsetsByLemma.get(lemma);
      // A word and its derivatives are no evidence for its own sense.
      if (offsets != null
          && !offsets.subSet(contextBegin, contextEnd).isEmpty()
          && !offsets.contains(mention.getBegin())
          && !getStem(lemma).equals(getStem(mention.getCoveredText()))) {
        marks.add(new Mark("b", glossOffset, glossOffset + lemma.length()));
      }
      glossOffset += lemma.length() + GLOSS_SEPARATOR.length();
    }
    return new MarkedText(gloss, marks);
  }

  private String getStem(String word) {
    return view.language().analyzeToken(word).stem();
  }
}
