package org.sensum.engines.compression;

import static java.util.Objects.requireNonNullElse;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.DependencyFlavor;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.sensum.core.compression.Deletion;
import org.sensum.core.compression.DeletionFinder;
import org.sensum.core.compression.ParsedToken;
import org.sensum.core.text.Language;
import org.sensum.engines.cas.Notices;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Scores;
import org.sensum.engines.cas.TaskView;
import org.sensum.type.DeletableSpan;

/**
 * Marks the spans that CoverageSelector may delete from the finalists: datelines, citations and
 * parentheses and, in a parsed sentence, appositions and non-restrictive clauses.
 */
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS",
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency",
      "org.sensum.type.Finalist"
    },
    outputs = {"org.sensum.type.DeletableSpan", "org.sensum.type.Notice"})
@LanguageCapability("x-unspecified")
public class DeletionAnnotator extends JCasAnnotator_ImplBase {
  /** A dateline may follow a headline, a byline or a standfirst. */
  private static final int MAX_DATELINE_SENTENCE_INDEX = 3;

  /** Whether to mark spans. If false, every sentence stays whole. */
  public static final String PARAM_ENABLED = "enabled";

  @ConfigurationParameter(name = PARAM_ENABLED, defaultValue = "true")
  private boolean enabled;

  @Override
  public void process(JCas jcas) {
    jcas.removeAllIncludingSubtypes(DeletableSpan.type);
    if (!enabled) {
      return;
    }
    TaskView view = TaskView.of(jcas);
    for (int index : Scores.getFinalistIndexes(view).stream().toArray()) {
      Passage passage = view.candidates().get(index);
      int offset = passage.sentence().getBegin();
      for (Deletion deletion : findDeletions(view, index)) {
        DeletableSpan span =
            new DeletableSpan(jcas, offset + deletion.begin(), offset + deletion.end());
        span.setKind(deletion.kind().getLabel());
        span.addToIndexes();
      }
    }
  }

  private static List<Deletion> findDeletions(TaskView view, int index) {
    Passage passage = view.candidates().get(index);
    String text = passage.sentence().getCoveredText();
    Language language = view.sources().get(passage.source()).language();
    if (!language.isEnglish()) {
      Notices.add(
          view.jcas(),
          "the language is %s, so compress deletes only citation markers"
              .formatted(language.getDisplayName()));
      return DeletionFinder.findCitationMarkers(text);
    }
    int earlierIndex = index - MAX_DATELINE_SENTENCE_INDEX - 1;
    boolean isDocumentStart =
        earlierIndex < 0 || view.candidates().get(earlierIndex).source() != passage.source();
    return DeletionFinder.findDeletions(text, readParse(passage), isDocumentStart);
  }

  /** Returns an empty list unless every token of {@code passage} has a basic dependency. */
  private static List<ParsedToken> readParse(Passage passage) {
    IdentityHashMap<Token, Dependency> edges = new IdentityHashMap<>();
    for (Dependency edge : JCasUtil.selectCovered(Dependency.class, passage.sentence())) {
      if (!DependencyFlavor.ENHANCED.equals(edge.getFlavor())) {
        edges.putIfAbsent(edge.getDependent(), edge);
      }
    }
    if (edges.isEmpty()) {
      return List.of();
    }
    IdentityHashMap<Token, Integer> indexes = new IdentityHashMap<>();
    passage.tokens().forEach(token -> indexes.put(token, indexes.size()));
    int offset = passage.sentence().getBegin();
    List<ParsedToken> tokens = new ArrayList<>();
    for (Token token : passage.tokens()) {
      Dependency edge = edges.get(token);
      if (edge == null) {
        return List.of();
      }
      int head = indexes.getOrDefault(edge.getGovernor(), -1);
      tokens.add(
          new ParsedToken(
              token.getBegin() - offset,
              token.getEnd() - offset,
              token.getCoveredText(),
              requireNonNullElse(token.getPosValue(), ""),
              head == tokens.size() ? -1 : head,
              requireNonNullElse(edge.getDependencyType(), "")));
    }
    return List.copyOf(tokens);
  }
}
