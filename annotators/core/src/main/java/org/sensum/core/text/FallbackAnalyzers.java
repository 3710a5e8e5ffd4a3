package org.sensum.core.text;

import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.th.ThaiAnalyzer;

/** Stems and stop words of the languages for which Lucene has no stemmer. */
final class FallbackAnalyzers {
  private static final int MAX_STOP_WORD_LENGTH = 2;
  private static final int STEM_LENGTH = 6;
  private static final Pattern HIRAGANA_WORD = Pattern.compile("\\p{IsHiragana}+");
  private static final Pattern CASED_WORD = Pattern.compile("\\p{Ll}+");

  /** The most frequent case particles and endings of the light verbs 하다 and 되다. */
  private static final Pattern KOREAN_SUFFIX =
      Pattern.compile(
          "(?<=..)(?:들?(?:에서|에게|으로|부터|까지|보다|[은는이가을를의에와과도로만])[는도의]?"
              + "|[하했합한할해되됐됩된될입였].{0,3}|이다|이었다)$");

  private FallbackAnalyzers() {}

  static Function<String, Term> forLanguage(String code) {
    return switch (code) {
      // Japanese writes its particles and inflections in hiragana.
      case "ja" -> word -> createTerm(word, HIRAGANA_WORD.matcher(word).matches());
      case "ko" -> word -> createTerm(KOREAN_SUFFIX.matcher(word).replaceFirst(""), false);
      case "th" -> word -> createTerm(word, ThaiAnalyzer.getDefaultStopSet().contains(word));
      case "vi" -> word -> createTerm(word, false);
      default -> FallbackAnalyzers::truncateWord;
    };
  }

  /** Truncation stemming, for alphabets with letter case. Very short words count as stop words. */
  private static Term truncateWord(String word) {
    if (!CASED_WORD.matcher(word).matches()) {
      return createTerm(word, false);
    }
    int length = word.codePointCount(0, word.length());
    return createTerm(
        word.substring(0, word.offsetByCodePoints(0, Math.min(length, STEM_LENGTH))),
        length <= MAX_STOP_WORD_LENGTH);
  }

  private static Term createTerm(String stem, boolean isStopWord) {
    return new Term(stem, isStopWord ? Term.Kind.STOP : Term.Kind.CONTENT);
  }
}
