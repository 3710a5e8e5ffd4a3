package org.sensum.engines.cas;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.ChosenSentence;
import org.sensum.core.task.Result;
import org.sensum.core.task.TextSpan;
import org.sensum.core.text.Whitespace;
import org.sensum.type.KeptSpan;
import org.sensum.type.Page;
import org.sensum.type.RemovedText;
import org.sensum.type.SentenceScore;
import org.sensum.type.Summary;
import org.sensum.type.SummarySentence;
import org.sensum.type.TranscriptCue;

/** Reads the summary from a CAS. */
public final class Results {
  private Results() {}

  /**
   * Reads the selected sentences, with their scores and source documents.
   *
   * @param jcas a CAS that a selector has processed
   * @return the summary
   */
  public static Result read(JCas jcas) {
    Summary summary =
        jcas.select(Summary.class)
            .findFirst()
            .orElseThrow(() -> new MissingLayerException("chosen sentences", "RankSelector"));
    TreeMap<Integer, Source> sources = new TreeMap<>();
    // In stored XMI, an empty document may begin at the offset of the next, which sorts first.
    Source.readAll(jcas).forEach(source -> sources.putIfAbsent(source.begin(), source));
    DocumentOffsets offsets =
        new DocumentOffsets(jcas.getDocumentText(), selectIfDefined(jcas, RemovedText.class));
    NavigableMap<Integer, Page> pages = indexByBegin(jcas, Page.class);
    boolean hasLabels =
        jcas.getTypeSystem().getFeatureByFullName(Page._TypeName + ":" + Page._FeatName_label)
            != null;
    NavigableMap<Integer, TranscriptCue> cues = indexByBegin(jcas, TranscriptCue.class);
    NavigableMap<Integer, KeptSpan> keptSpans = indexByBegin(jcas, KeptSpan.class);
    List<ChosenSentence> sentences = new ArrayList<>();
    for (SummarySentence chosen : summary.getSentences()) {
      Source source = requireNonNull(sources.floorEntry(chosen.getBegin())).getValue();
      Page page = findPreceding(pages, source, chosen);
      TranscriptCue cue = findPreceding(cues, source, chosen);
      TextSpan span = offsets.mapSpan(chosen, source);
      Collection<KeptSpan> kept = keptSpans.subMap(chosen.getBegin(), chosen.getEnd()).values();
      String text =
          kept.isEmpty()
              ? chosen.getCoveredText()
              : kept.stream().map(KeptSpan::getCoveredText).collect(joining());
      sentences.add(
          new ChosenSentence(
              Whitespace.normalizeWhitespace(text),
              source.id(),
              span.begin(),
              span.end(),
              span.codePointBegin(),
              span.codePointEnd(),
              kept.stream().map(part -> offsets.mapSpan(part, source)).toList(),
              page == null ? null : page.getNumber(),
              page == null || !hasLabels ? null : page.getLabel(),
              cue == null ? null : cue.getSpeaker(),
              cue == null ? null : cue.getTime(),
              chosen.getRank(),
              chosen.getScore(),
              readScores(jcas, chosen)));
    }
    return new Result(Source.readTaskId(jcas), summary.getMethod(), sentences, Notices.read(jcas));
  }

  /** Stored XMI may have a type system without {@code type}. */
  private static <T extends Annotation> List<T> selectIfDefined(JCas jcas, Class<T> type) {
    return jcas.getTypeSystem().getType(type.getName()) == null
        ? List.of()
        : jcas.select(type).asList();
  }

  /** Of the annotations that begin at one offset, such as empty pages, keeps the longest. */
  private static <T extends Annotation> NavigableMap<Integer, T> indexByBegin(
      JCas jcas, Class<T> type) {
    NavigableMap<Integer, T> index = new TreeMap<>();
    selectIfDefined(jcas, type).forEach(each -> index.putIfAbsent(each.getBegin(), each));
    return index;
  }

  private static <T> @Nullable T findPreceding(
      NavigableMap<Integer, T> index, Source source, Annotation sentence) {
    Map.Entry<Integer, T> entry = index.floorEntry(sentence.getBegin());
    return entry == null || entry.getKey() < source.begin() ? null : entry.getValue();
  }

  private static Map<String, Double> readScores(JCas jcas, SummarySentence chosen) {
    Map<String, Double> scores = new TreeMap<>();
    for (SentenceScore score : jcas.select(SentenceScore.class).coveredBy(chosen)) {
      scores.put(score.getName(), score.getValue());
    }
    return Collections.unmodifiableMap(scores);
  }
}
