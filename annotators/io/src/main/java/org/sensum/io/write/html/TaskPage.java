package org.sensum.io.write.html;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Result;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.Source;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.directory.Digests;
import org.sensum.io.write.render.Citations;
import org.sensum.type.Summary;
import org.sensum.type.SummarySentence;

/**
 * The template model of one task. An unknown value is an empty string.
 *
 * @param anchor the prefix of its element IDs, which differs between the tasks of one page
 */
record TaskPage(
    String anchor,
    String title,
    String method,
    String length,
    String query,
    List<String> notices,
    List<SummaryItem> summary,
    List<DocumentView> documents,
    boolean hasMultipleDocuments,
    boolean hasDeletions,
    String seen,
    String shadedBy,
    List<ScoreTable.ScoreView> scoreViews,
    List<Note> panelNotes) {
  private static final int ANCHOR_LENGTH = 8;

  /** A sentence of the summary; {@code rank} links it to the document text. */
  record SummaryItem(
      MarkedText content, String language, String style, int rank, String source, String date) {}

  /** One document. */
  record DocumentView(
      String name,
      String id,
      String language,
      String date,
      String link,
      @Nullable SocialContextView readers,
      List<TextLayout.Group> groups) {}

  static TaskPage of(Result result, JCas jcas) {
    TaskView view = TaskView.of(jcas);
    Citations citations = Citations.of(jcas);
    ScoreTable scores = new ScoreTable(jcas, result);
    IdentityHashMap<Sentence, Integer> ranks = new IdentityHashMap<>();
    for (SummarySentence chosen : jcas.select(Summary.class).get().getSentences()) {
      ranks.put(chosen.getSentence(), chosen.getRank());
    }
    String anchor = "t" + Digests.of(result + jcas.getDocumentText()).substring(0, ANCHOR_LENGTH);
    SentenceEvidence evidence = new SentenceEvidence(view, scores, ranks);
    TextLayout layout = new TextLayout(view, evidence);
    List<Passage> passages = view.passages(Role.BODY, Role.HEADING, Role.ASIDE);
    List<DocumentView> documents =
        passages.stream()
            .collect(groupingBy(Passage::source, TreeMap::new, toList()))
            .entrySet()
            .stream()
            .map(entry ->
                toDocumentView(
                    view.sources().get(entry.getKey()),
                    jcas,
                    layout.createGroups(entry.getValue())))
            .toList();
    Map<Integer, Passage> passagesByRank = new HashMap<>();
    passages.forEach(each -> passagesByRank.put(ranks.getOrDefault(each.sentence(), 0), each));
    int directoryLength = Citations.findCommonDirectory(citations.sources()).length();
    List<SummaryItem> summary =
        result.sentences().stream()
            .map(chosen -> {
              Passage passage = Objects.requireNonNull(passagesByRank.get(chosen.rank()));
              Source source = view.sources().get(passage.source());
              return new SummaryItem(
                  evidence.markChanges(passage.sentence(), chosen.text()),
                  source.language().getCode(),
                  layout.getStyle(passage).name().toLowerCase(Locale.ROOT),
                  chosen.rank(),
                  formatCitation(chosen, directoryLength),
                  documents.size() > 1 ? DisplayFormats.formatDate(source.date()) : "");
            })
            .toList();
    return new TaskPage(
        anchor,
        citations.title(),
        result.method(),
        DisplayFormats.formatNumber(result.words())
            + " of "
            + DisplayFormats.formatCount(
                passages.stream().mapToInt(Passage::countWords).sum(), "word"),
        citations.query().orElse(""),
        result.notices().stream().map(Whitespace::normalizeWhitespace).toList(),
        summary,
        documents,
        documents.size() > 1,
        result.sentences().stream().anyMatch(chosen -> !chosen.kept().isEmpty()),
        DisplayFormats.formatList(
            view.sources().stream().filter(Source::seen).map(Source::id).toList()),
        scores.getShadingLabel(),
        scores.getScoreViews(),
        evidence.getNotes());
  }

  String shadeThresholds() {
    return ScoreTable.formatShadeThresholds();
  }

  private static String formatCitation(ChosenSentence sentence, int directoryLength) {
    String citation = Citations.formatLocation(sentence).substring(directoryLength);
    return citation.isEmpty() ? "Show in the text" : citation;
  }

  private static DocumentView toDocumentView(
      Source source, JCas jcas, List<TextLayout.Group> groups) {
    String id = Whitespace.normalizeWhitespace(source.id());
    String name = Citations.getName(source);
    return new DocumentView(
        name,
        name.equals(id) ? "" : id,
        source.language().getCode(),
        DisplayFormats.formatDate(source.date()),
        Citations.getLink(source).orElse(""),
        SocialContextView.of(source, jcas),
        groups);
  }
}
