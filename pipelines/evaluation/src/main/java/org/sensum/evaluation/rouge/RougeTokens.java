package org.sensum.evaluation.rouge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.core.text.WordCache;

/** Tokenizes and stems text for ROUGE. Thread-safe. */
public final class RougeTokens {
  private static final int MIN_STEMMED_LENGTH = 4;
  private static final WordCache<String> STEM_CACHE = new WordCache<>(200_000);

  private RougeTokens() {}

  /**
   * {@return the stemmed runs of [a-z0-9], stop words included, as in rouge-score 0.1.2}
   *
   * @param text English text
   */
  public static List<String> of(String text) {
    String lowerCase = text.toLowerCase(Locale.ROOT);
    List<String> tokens = new ArrayList<>();
    int begin = 0;
    for (int i = 0; i <= lowerCase.length(); i++) {
      if (i == lowerCase.length() || !isAsciiAlphanumeric(lowerCase.charAt(i))) {
        if (i > begin) {
          tokens.add(getStem(lowerCase.substring(begin, i)));
        }
        begin = i + 1;
      }
    }
    return tokens;
  }

  /**
   * {@return the stems; other languages keep the non-ASCII letters that rouge-score drops}
   *
   * @param text the text to tokenize
   * @param language selects the tokenizer and the stemmer
   */
  public static List<String> of(String text, Language language) {
    return language.isEnglish()
        ? of(text)
        : language.analyzeText(text).stream().map(Term::stem).toList();
  }

  private static boolean isAsciiAlphanumeric(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
  }

  private static String getStem(String word) {
    return word.length() < MIN_STEMMED_LENGTH ? word : STEM_CACHE.get(word, NltkPorter::stem);
  }
}
