package org.sensum.core.text;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.lang.Character.UnicodeScript;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * Detects the language of a text. Loading the statistical model takes longer than summarizing an
 * article, so text with many English function words bypasses it. Thread-safe.
 */
public final class LanguageDetector {
  private static final int SAMPLE_COUNT = 12;
  private static final int SAMPLE_LENGTH = 400;
  private static final int MIN_LATIN_LETTER_COUNT = 40;
  private static final int MIN_NON_LATIN_LETTER_COUNT = 8;
  private static final double MIN_ENGLISH_WORD_RATIO = 0.08;
  private static final double MIN_KANA_RATIO = 0.1;

  /** An ideograph, kana or Hangul syllable is equivalent to about this many letters. */
  private static final int SYLLABLE_WEIGHT = 3;

  /** Frequent only in English. */
  private static final LongSet ENGLISH_WORDS =
      hashWords(
          "the", "and", "that", "with", "this", "which", "from", "were", "been", "they", "their",
          "would", "you", "it", "its", "his", "she", "not", "said", "what", "there", "about", "has",
          "when", "who", "our", "your", "should", "could", "these", "than", "into", "yeah", "very",
          "please", "thanks", "if", "how", "does", "any");

  /** Frequent in English, and in one or two other languages. Each counts half. */
  private static final LongSet AMBIGUOUS_ENGLISH_WORDS =
      hashWords(
          "of", "to", "is", "was", "for", "are", "have", "will", "we", "my", "by", "can", "be");

  private LanguageDetector() {}

  private static LongSet hashWords(String... words) {
    LongSet hashes = new LongOpenHashSet(4 * words.length);
    for (String word : words) {
      hashes.add(WordHashes.computeHash(word, 0, word.length()));
    }
    return hashes;
  }

  /**
   * Detects the main language of a text.
   *
   * @param text any text, of which a bounded sample is read
   * @param defaultCode the ISO 639 code to return if {@code text} is too short, and to prefer if it
   *     is ambiguous
   * @return an ISO 639 code that {@link Language#of} accepts
   */
  public static String detectLanguage(String text, String defaultCode) {
    String sample = sampleText(text).toLowerCase(Locale.ROOT);
    Map<UnicodeScript, Integer> letterCounts = countLettersByScript(sample);
    int kanaCount =
        letterCounts.getOrDefault(UnicodeScript.HIRAGANA, 0)
            + letterCounts.getOrDefault(UnicodeScript.KATAKANA, 0);
    letterCounts.merge(UnicodeScript.HAN, kanaCount, Integer::sum);
    Map.Entry<UnicodeScript, Integer> mainScript =
        Collections.max(letterCounts.entrySet(), Map.Entry.comparingByValue());
    boolean isLatin = mainScript.getKey() == UnicodeScript.LATIN;
    if (mainScript.getValue() < (isLatin ? MIN_LATIN_LETTER_COUNT : MIN_NON_LATIN_LETTER_COUNT)) {
      return defaultCode;
    }
    return switch (mainScript.getKey()) {
      case HAN, HIRAGANA, KATAKANA ->
          kanaCount > MIN_KANA_RATIO * mainScript.getValue() ? "ja" : "zh";
      case UnicodeScript script ->
          isLatin && hasEnglishFunctionWords(sample)
              ? "en"
              : LanguageClassifier.classifyText(sample, script, defaultCode);
    };
  }

  private static Map<UnicodeScript, Integer> countLettersByScript(String sample) {
    Map<UnicodeScript, Integer> letterCounts = new EnumMap<>(UnicodeScript.class);
    int asciiLetterCount = 0;
    for (int i = 0; i < sample.length(); i++) {
      char c = sample.charAt(i);
      if (c < 0x80) {
        asciiLetterCount += Character.isLetter(c) ? 1 : 0;
      } else if (Character.isAlphabetic(c)) {
        UnicodeScript script = UnicodeScript.of(c);
        int weight =
            switch (script) {
              case HAN, HIRAGANA, KATAKANA, HANGUL -> SYLLABLE_WEIGHT;
              case COMMON, INHERITED -> 0;
              default -> 1;
            };
        letterCounts.merge(script, weight, Integer::sum);
      }
    }
    letterCounts.merge(UnicodeScript.LATIN, asciiLetterCount, Integer::sum);
    return letterCounts;
  }

  private static boolean hasEnglishFunctionWords(String sample) {
    int wordCount = 0;
    int englishCount = 0;
    int ambiguousCount = 0;
    int begin = 0;
    for (int i = 0; i <= sample.length(); i++) {
      if (i == sample.length() || !Character.isLetter(sample.charAt(i))) {
        if (i > begin) {
          long word = WordHashes.computeHash(sample, begin, i);
          wordCount++;
          englishCount += ENGLISH_WORDS.contains(word) ? 1 : 0;
          ambiguousCount += AMBIGUOUS_ENGLISH_WORDS.contains(word) ? 1 : 0;
        }
        begin = i + 1;
      }
    }
    return englishCount + Math.min(englishCount, ambiguousCount / 2.0)
        >= MIN_ENGLISH_WORD_RATIO * wordCount;
  }

  /** Samples evenly, since a title page or a quotation may be in another language. */
  private static String sampleText(String text) {
    if (text.length() <= SAMPLE_COUNT * SAMPLE_LENGTH) {
      return text;
    }
    StringBuilder sample = new StringBuilder();
    for (int i = 0; i < SAMPLE_COUNT; i++) {
      int begin = i * (text.length() / SAMPLE_COUNT);
      sample.append(text, begin, begin + SAMPLE_LENGTH).append(' ');
    }
    return sample.toString();
  }
}
