// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.sensum.core.text.Language;
import org.sensum.corenlp.segment.Segmenter;
import org.sensum.corenlp.segment.TokenSpan;
import org.sensum.corenlp.segment.WhitespaceToken;
import org.sensum.engines.cas.Source;
import org.sensum.engines.resources.ModelPreloader;

/**
 * Adds sentences and tokens to each document that lacks them, in its own language. No sentence
 * crosses the boundary of a Div, such as a paragraph or a document. A sentence of more than 100
 * words, or of more than 60 without a terminator, is split into segments of at most 40. A seen
 * document gets one SeenSentences annotation instead.
 */
@LanguageCapability("x-unspecified")
@TypeCapability(
    inputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div"
    },
    outputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence",
      "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token",
      "org.sensum.type.SeenSentences"
    })
public class CoreNlpSegmenter extends JCasAnnotator_ImplBase {
  /** A document, or the text outside the documents, such as the titles and the query. */
  private record Section(int begin, int end, Language language, boolean seen) {}

  /**
   * Whether to add tokens. ShortListScorer, AnswerScorer and CoverageSelector need only sentences.
   */
  public static final String PARAM_WRITE_TOKEN = "writeToken";

  @ConfigurationParameter(name = PARAM_WRITE_TOKEN, defaultValue = "true")
  private boolean writeToken;

  private final SeenDocumentSegmenter seenSegmenter = new SeenDocumentSegmenter();

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    ModelPreloader.start(this::warmUpSegmenter);
  }

  @Override
  public void process(JCas jcas) {
    String text = jcas.getDocumentText();
    NavigableMap<Integer, Integer> existingSentences = new TreeMap<>();
    jcas.getAnnotationIndex(Sentence.class)
        .forEach(sentence -> existingSentences.put(sentence.getBegin(), sentence.getEnd()));
    BitSet tokenBegins = new BitSet();
    jcas.getAnnotationIndex(Token.class).forEach(token -> tokenBegins.set(token.getBegin()));
    List<Source> sources = Source.readAll(jcas);
    List<Source> seenSources = sources.stream().filter(Source::seen).toList();
    if (seenSources.stream()
        .anyMatch(source -> existingSentences.subMap(source.begin(), source.end()).isEmpty())) {
      seenSegmenter.annotateDocuments(jcas, seenSources);
    }
    NavigableSet<Integer> blockBoundaries = new TreeSet<>();
    for (Div div : jcas.getAnnotationIndex(Div.class)) {
      blockBoundaries.add(div.getBegin());
      blockBoundaries.add(div.getEnd());
    }
    for (Section section : listSections(jcas, sources)) {
      Map<Integer, Integer> existing = existingSentences.subMap(section.begin(), section.end());
      int firstTokenBegin = tokenBegins.nextSetBit(section.begin());
      boolean hasTokens = firstTokenBegin >= 0 && firstTokenBegin < section.end();
      if (existing.isEmpty() ? section.seen() : hasTokens) {
        continue;
      }
      Segmenter segmenter =
          new Segmenter(section.language(), text.substring(section.begin(), section.end()));
      List<List<WhitespaceToken>> sentences = new ArrayList<>();
      existing.forEach(
          (begin, end) -> sentences.add(segmenter.splitAtWhitespace(text, begin, end)));
      if (existing.isEmpty()) {
        int begin = section.begin();
        for (int end : blockBoundaries.subSet(begin, section.end())) {
          sentences.addAll(segmenter.splitSentences(text, begin, end));
          begin = end;
        }
        sentences.addAll(segmenter.splitSentences(text, begin, section.end()));
        for (List<WhitespaceToken> rawTokens : sentences) {
          new Sentence(jcas, rawTokens.getFirst().begin(), rawTokens.getLast().end())
              .addToIndexes();
        }
      }
      if (writeToken && !hasTokens) {
        segmenter.tokenize(sentences).forEach(words -> addTokens(jcas, words));
      }
    }
  }

  /** Partitions the text into the documents and the ranges around them. */
  private static List<Section> listSections(JCas jcas, List<Source> sources) {
    Language taskLanguage = Language.of(jcas.getDocumentLanguage());
    List<Section> sections = new ArrayList<>();
    int offset = 0;
    for (Source source : sources) {
      if (source.begin() >= offset) {
        sections.add(new Section(offset, source.begin(), taskLanguage, false));
        sections.add(new Section(source.begin(), source.end(), source.language(), source.seen()));
        offset = source.end();
      }
    }
    sections.add(new Section(offset, jcas.getDocumentText().length(), taskLanguage, false));
    return sections;
  }

  private static void addTokens(JCas jcas, List<TokenSpan> words) {
    for (TokenSpan word : words) {
      Token token = new Token(jcas, word.begin(), word.end());
      if (word.form() != null) {
        token.setText(word.form());
      }
      token.addToIndexes();
    }
  }

  private void warmUpSegmenter() {
    Segmenter segmenter = new Segmenter(Language.ENGLISH);
    List<List<WhitespaceToken>> sentences = segmenter.splitSentences("A.", 0, 2);
    if (writeToken) {
      segmenter.tokenize(sentences);
    }
  }
}
