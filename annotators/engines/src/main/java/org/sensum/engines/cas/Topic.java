package org.sensum.engines.cas;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sensum.core.ngram.QueryInstructions;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.text.Language;
import org.sensum.engines.cas.Passage.Role;

/**
 * The content words of the query or the titles, aligned to tokens of the documents. Taggers are
 * unreliable on such short texts (both words of "Storage Costs" become proper nouns), so the
 * documents' tags and lemmas are used instead.
 *
 * @param words one token for each distinct word: a document token, if the word occurs there
 * @param matchCount the number of {@code words} that occur in the documents
 */
public record Topic(List<Token> words, int matchCount) {
  private static final Topic EMPTY = new Topic(List.of(), 0);

  /** Returns the query's words, or an empty topic if it has no {@link StemmedText#queryTerms}. */
  public static Topic ofQuery(TaskView view) {
    if (view.passages(Role.QUERY).isEmpty() || view.candidates().isEmpty()) {
      return EMPTY;
    }
    StemmedText text = RankingInputReader.readStemmedText(view);
    Topic topic = alignTokens(view, Role.QUERY);
    if (topic.matchCount > 0) {
      return topic;
    }
    // Any matching term is part of a longer token, as "covid" is of "COVID-19".
    List<Token> tokens =
        Arrays.stream(text.queryTerms)
            .mapToObj(text.vocabulary::getStem)
            .flatMap(stem ->
                view.candidates().stream()
                    .flatMap(passage -> passage.tokens().stream())
                    .filter(token ->
                        view.language().analyzeText(token.getCoveredText()).stream()
                            .anyMatch(term -> term.stem().equals(stem)))
                    .limit(1))
            .toList();
    return new Topic(tokens, tokens.size());
  }

  /** Returns the words of the titles of the unseen documents. */
  public static Topic ofTitles(TaskView view) {
    return view.passages(Role.TITLE).isEmpty() ? EMPTY : alignTokens(view, Role.TITLE);
  }

  /** Returns the query in the documents' inflections, such as "mouse" for "mice". */
  static String inflectQuery(TaskView view) {
    if (view.jcas().getAnnotationIndex(Token.class).isEmpty()) {
      return "";
    }
    return alignTokens(view, Role.QUERY).words.stream()
        .filter(token -> token.getLemma() != null)
        .map(Token::getCoveredText)
        .collect(joining(" "));
  }

  private static Topic alignTokens(TaskView view, Role role) {
    Language language = view.language();
    Map<String, Alignment> byLemma = new LinkedHashMap<>();
    Map<String, List<Alignment>> byStem = new HashMap<>();
    for (Passage passage : view.passages(role)) {
      for (Token token : passage.tokens()) {
        String lemma = Words.getLemma(token, language);
        String stem = language.analyzeToken(lemma).stem();
        Alignment alignment = new Alignment(token, lemma);
        if (Words.isContent(token, language)
            && !(role == Role.QUERY && QueryInstructions.containsStem(stem))
            && byLemma.putIfAbsent(lemma, alignment) == null) {
          byStem.computeIfAbsent(stem, _ -> new ArrayList<>()).add(alignment);
        }
      }
    }
    for (Passage passage : view.candidates()) {
      for (Token token : passage.tokens()) {
        String lemma = Words.getLemma(token, language);
        List<Alignment> alignments = byStem.get(language.analyzeToken(lemma).stem());
        if (alignments != null && Words.isContent(token, language)) {
          alignments.forEach(alignment -> alignment.updateBestToken(token, lemma));
        }
      }
    }
    Map<String, Alignment> distinct = new LinkedHashMap<>();
    for (Alignment alignment : byLemma.values()) {
      distinct.putIfAbsent(Words.getLemma(alignment.bestToken, language), alignment);
    }
    return new Topic(
        distinct.values().stream().map(alignment -> alignment.bestToken).toList(),
        (int) distinct.values().stream().filter(alignment -> alignment.similarity > 0).count());
  }

  /** Tracks the first document token that is most similar to a topic token. */
  private static final class Alignment {
    private static final int SAME_STEM = 1;
    private static final int SAME_LEMMA = 2;
    private static final int SAME_LEMMA_AND_CLASS = 3;

    private final Token topicToken;
    private final String topicLemma;
    private Token bestToken;
    private int similarity;

    Alignment(Token topicToken, String topicLemma) {
      this.topicToken = topicToken;
      this.topicLemma = topicLemma;
      bestToken = topicToken;
    }

    void updateBestToken(Token token, String lemma) {
      boolean isSameClass =
          Words.getPartOfSpeech(token).wordClass() == Words.getPartOfSpeech(topicToken).wordClass();
      int tokenSimilarity =
          !lemma.equals(topicLemma) ? SAME_STEM : isSameClass ? SAME_LEMMA_AND_CLASS : SAME_LEMMA;
      if (tokenSimilarity > similarity) {
        similarity = tokenSimilarity;
        bestToken = token;
      }
    }
  }
}
