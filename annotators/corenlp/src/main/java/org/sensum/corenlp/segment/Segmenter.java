// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import java.util.ArrayList;
import java.util.List;
import org.sensum.core.text.Language;

/** Sentence splitting and tokenization, in linear time. Not thread-safe. */
public final class Segmenter {
  private static final int MAX_ROW_TOKEN_COUNT = 60;

  private final SentenceBoundaryLexicon lexicon;
  private final WhitespaceTokenizer tokenizer;
  private final CachingLexer lexer;

  /**
   * Creates a segmenter that knows only the listed abbreviations.
   *
   * @param language the language of the text
   */
  public Segmenter(Language language) {
    this(language, "");
  }

  /**
   * Creates a segmenter for one document.
   *
   * @param language the language of the document
   * @param documentText the text from which further abbreviations are learned
   */
  public Segmenter(Language language, String documentText) {
    lexicon = new SentenceBoundaryLexicon(language, documentText);
    tokenizer = new WhitespaceTokenizer(lexicon);
    lexer = language.getCode().equals("fr") ? CachingLexer.FRENCH : CachingLexer.ENGLISH;
  }

  /**
   * Splits a block into sentences.
   *
   * @param text the document text
   * @param begin the start offset of the block, inclusive
   * @param end the end offset of the block, exclusive
   * @return the whitespace tokens of each sentence
   */
  public List<List<WhitespaceToken>> splitSentences(String text, int begin, int end) {
    List<WhitespaceToken> tokens = splitAtWhitespace(text, begin, end);
    if (isTableRow(text, tokens)) {
      return List.of(tokens);
    }
    List<List<WhitespaceToken>> sentences = new ArrayList<>();
    for (List<WhitespaceToken> sentence : SentenceSplitter.split(tokens, lexicon)) {
      sentences.addAll(LongSentenceSplitter.split(sentence));
    }
    return List.copyOf(sentences);
  }

  /** A short line with a cell separator is one sentence, so that its cells stay together. */
  private static boolean isTableRow(String text, List<WhitespaceToken> tokens) {
    for (int i = 0; i < tokens.size() && tokens.size() <= MAX_ROW_TOKEN_COUNT; i++) {
      if (text.startsWith("| ", tokens.get(i).begin())) {
        return text.indexOf('\n', tokens.getFirst().begin(), tokens.getLast().end()) < 0;
      }
    }
    return false;
  }

  public List<WhitespaceToken> splitAtWhitespace(String text, int begin, int end) {
    return tokenizer.splitAtWhitespace(text, begin, end);
  }

  /**
   * Tokenizes sentences with CoreNLP's lexer.
   *
   * @param sentences the whitespace tokens of each sentence
   * @return the tokens of each sentence
   */
  public List<List<TokenSpan>> tokenize(List<List<WhitespaceToken>> sentences) {
    List<WhitespaceToken> allWhitespaceTokens = new ArrayList<>();
    sentences.forEach(allWhitespaceTokens::addAll);
    TokenSpan[][] lexed = lexer.lex(allWhitespaceTokens);
    List<List<TokenSpan>> result = new ArrayList<>(sentences.size());
    int lexedIndex = 0;
    for (List<WhitespaceToken> sentence : sentences) {
      List<TokenSpan> words = new ArrayList<>(sentence.size() + 8);
      for (int i = 0; i < sentence.size(); i++) {
        WhitespaceToken rawToken = sentence.get(i);
        TokenSpan[] relativeSpans = lexed[lexedIndex++];
        for (TokenSpan word : relativeSpans) {
          words.add(
              new TokenSpan(
                  rawToken.begin() + word.begin(), rawToken.begin() + word.end(), word.form()));
        }
        if (rawToken.getLastChar() == '.' && relativeSpans.length > 0) {
          if (i + 1 == sentence.size()) {
            splitFinalPeriod(rawToken, words);
          } else if (relativeSpans.length > 1
              && Character.isDigit(sentence.get(i + 1).getFirstChar())) {
            mergeAbbreviationPeriod(rawToken, words);
          }
        }
      }
      result.add(words);
    }
    return result;
  }

  /**
   * The models expect a separate period token after a sentence-final abbreviation such as "Ltd.".
   */
  private static void splitFinalPeriod(WhitespaceToken rawToken, List<TokenSpan> words) {
    TokenSpan last = words.getLast();
    String text = getCoveredText(last, rawToken);
    if (text.length() > 1 && Character.isLetter(text.charAt(text.length() - 2))) {
      words.set(
          words.size() - 1,
          new TokenSpan(last.begin(), last.end() - 1, text.length() > 2 ? text : null));
      words.add(new TokenSpan(last.end() - 1, last.end(), null));
    }
  }

  /** Merges "No" and "." before a number, which is context that the cached lexer lacks. */
  private static void mergeAbbreviationPeriod(WhitespaceToken rawToken, List<TokenSpan> words) {
    TokenSpan word = words.get(words.size() - 2);
    if (word.end() + 1 == rawToken.end()
        && SentenceBoundaryLexicon.isNumberPrefix(getCoveredText(word, rawToken))) {
      words.removeLast();
      words.set(words.size() - 1, new TokenSpan(word.begin(), rawToken.end(), null));
    }
  }

  private static String getCoveredText(TokenSpan word, WhitespaceToken rawToken) {
    return rawToken
        .text()
        .substring(word.begin() - rawToken.begin(), word.end() - rawToken.begin());
  }
}
