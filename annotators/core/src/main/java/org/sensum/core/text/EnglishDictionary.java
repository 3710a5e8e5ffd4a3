package org.sensum.core.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.en.KStemFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** The dictionary of common English words in Lucene's Krovetz stemmer. Thread-safe. */
public final class EnglishDictionary {
  private static final Analyzer STEMMER =
      new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
          Tokenizer tokenizer = new KeywordTokenizer();
          return new TokenStreamComponents(tokenizer, new KStemFilter(tokenizer));
        }
      };

  private static final Pattern INFLECTED = Pattern.compile("(?:s|ed|ing|er|ly)$");

  private EnglishDictionary() {}

  /**
   * Looks up a word.
   *
   * @param word a word in any letter case
   * @return whether {@code word} or its uninflected form is in the dictionary
   */
  public static boolean contains(String word) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    String stem = INFLECTED.matcher(lowerCase).find() ? computeStem(lowerCase) : lowerCase;
    // The dictionary is not public, but these suffixes are removed only if the rest is an entry.
    // The second one covers entries such as "govern", where "government" is an entry too.
    return computeStem(stem + "ment").equals(stem) || computeStem(stem + "ive").equals(stem);
  }

  private static String computeStem(String word) {
    try (TokenStream tokens = STEMMER.tokenStream("", word)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      String stem = tokens.incrementToken() ? term.toString() : word;
      tokens.end();
      return stem;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
