package org.sensum.core.novelty;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sensum.core.text.Language;

/** A sentence that is tokenized for {@link SentenceComparison}. Immutable. */
public final class ComparableSentence {
  private final String text;
  final Language language;

  /** The tokens other than {@link TokenKind#FILLER}, in text order. */
  final List<ComparisonToken> tokens;

  /** The stems of the topical tokens, in text order. */
  final Set<String> topicalStems = new LinkedHashSet<>();

  /** A 64-bit hash of the forms of all tokens, fillers included. */
  final long fingerprint;

  /**
   * Tokenizes a sentence.
   *
   * @param text the sentence
   * @param language its language
   */
  public ComparableSentence(String text, Language language) {
    this.text = text;
    this.language = language;
    List<ComparisonToken> allTokens = ComparisonTokenizer.tokenize(text, language);
    long hash = 1;
    for (ComparisonToken token : allTokens) {
      for (int i = 0; i < token.form().length(); i++) {
        hash = HashCommon.mix(hash + token.form().charAt(i));
      }
      hash = HashCommon.murmurHash3(hash);
      if (token.kind().isTopical()) {
        topicalStems.add(token.stem());
      }
    }
    fingerprint = hash;
    tokens = allTokens.stream().filter(token -> token.kind() != TokenKind.FILLER).toList();
  }

  /**
   * Returns the sentence.
   *
   * @return the constructor's argument
   */
  public String getText() {
    return text;
  }

  List<String> getAlignmentKeys() {
    return tokens.stream().map(ComparisonToken::getAlignmentKey).toList();
  }

  /** Returns the text of the tokens from index {@code begin} to the exclusive index {@code end}. */
  String getTokenText(int begin, int end) {
    return begin == end ? "" : text.substring(tokens.get(begin).begin(), tokens.get(end - 1).end());
  }

  boolean containsStem(String stem) {
    return tokens.stream().anyMatch(token -> token.stem().equals(stem));
  }
}
