// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import edu.stanford.nlp.international.french.process.FrenchTokenizer;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.process.CoreLabelTokenFactory;
import edu.stanford.nlp.process.PTBTokenizer;
import edu.stanford.nlp.process.Tokenizer;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sensum.core.text.WordCache;

/**
 * Runs CoreNLP's lexer once per distinct whitespace token and caches the result. A cache hit costs
 * a tenth of lexing. Thread-safe.
 */
final class CachingLexer {
  static final CachingLexer ENGLISH = new CachingLexer(false);
  static final CachingLexer FRENCH = new CachingLexer(true);

  /** No lexer rule matches across this delimiter, so each input is lexed independently. */
  private static final String DELIMITER = " \n§\n ";

  /** The longest words that the English lexer splits, such as "cannot", have this many letters. */
  private static final int MAX_ASSIMILATION_LENGTH = 6;

  private final boolean french;
  private final WordCache<TokenSpan[]> cache = new WordCache<>(200_000);

  private CachingLexer(boolean french) {
    this.french = french;
  }

  /** Returns the tokens of each whitespace token, with offsets relative to it. */
  TokenSpan[][] lex(List<WhitespaceToken> rawTokens) {
    TokenSpan[][] words = new TokenSpan[rawTokens.size()][];
    Map<String, TokenSpan[]> uncached = new HashMap<>();
    for (int i = 0; i < words.length; i++) {
      String text = rawTokens.get(i).text();
      TokenSpan[] known = !french && isUnsplittable(text) ? spanWholeText(text) : cache.find(text);
      if (known == null) {
        uncached.put(text, new TokenSpan[0]);
      } else {
        words[i] = known;
      }
    }
    if (!uncached.isEmpty()) {
      lexInto(uncached);
      for (int i = 0; i < words.length; i++) {
        if (words[i] == null) {
          words[i] = Objects.requireNonNull(uncached.get(rawTokens.get(i).text()));
        }
      }
      uncached.forEach(cache::put);
    }
    return words;
  }

  /**
   * Tests for a long word of ASCII letters. These are most of the rare words, and the lexer's main
   * method is too large for the JIT compiler.
   */
  private static boolean isUnsplittable(String text) {
    if (text.length() <= MAX_ASSIMILATION_LENGTH) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      int lowercase = text.charAt(i) | 0x20;
      if (lowercase < 'a' || lowercase > 'z') {
        return false;
      }
    }
    return true;
  }

  private static TokenSpan[] spanWholeText(String text) {
    return new TokenSpan[] {new TokenSpan(0, text.length(), null)};
  }

  private void lexInto(Map<String, TokenSpan[]> rawTokens) {
    Tokenizer<CoreLabel> tokens =
        createTokenizer(new StringReader(String.join(DELIMITER, rawTokens.keySet()) + DELIMITER));
    int offset = 0;
    for (Map.Entry<String, TokenSpan[]> entry : rawTokens.entrySet()) {
      String rawToken = entry.getKey();
      List<TokenSpan> words = new ArrayList<>();
      int coveredEnd = 0;
      while (tokens.hasNext() && tokens.peek().beginPosition() < offset + rawToken.length()) {
        CoreLabel token = tokens.next();
        int begin = Math.max(coveredEnd, token.beginPosition() - offset);
        int end = Math.min(rawToken.length(), token.endPosition() - offset);
        if (begin < end) {
          String form = french ? token.word().replace('’', '\'') : token.word();
          boolean matchesText = form.isBlank() || form.equals(rawToken.substring(begin, end));
          words.add(new TokenSpan(begin, end, matchesText ? null : form));
          coveredEnd = end;
        }
      }
      entry.setValue(words.toArray(new TokenSpan[0]));
      offset += rawToken.length() + DELIMITER.length();
    }
  }

  private Tokenizer<CoreLabel> createTokenizer(Reader text) {
    return french
        ? FrenchTokenizer.factory(
                new CoreLabelTokenFactory(),
                FrenchTokenizer.DEFAULT_OPTIONS + ",untokenizable=noneKeep")
            .getTokenizer(text)
        : new PTBTokenizer<>(
            text, new CoreLabelTokenFactory(), "invertible,untokenizable=noneKeep");
  }
}
