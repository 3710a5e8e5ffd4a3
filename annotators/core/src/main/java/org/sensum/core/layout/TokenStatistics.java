package org.sensum.core.layout;

import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordBoundaries;

/**
 * Token counts of a span. Prose consists mostly of lowercase words; name lists, tables and formulas
 * do not.
 *
 * @param lowercaseCount alphabetic words that are not capitalized; in all-uppercase text, all
 *     alphabetic words
 * @param numericCount words without a letter
 */
record TokenStatistics(int wordCount, int lowercaseCount, int numericCount) {
  static TokenStatistics of(Span span) {
    String text = span.text();
    int wordCount = 0;
    int lowercaseCount = 0;
    int capitalizedCount = 0;
    int numericCount = 0;
    boolean hasLowercase = false;
    int i = span.begin();
    while (i < span.end()) {
      int letterCount = 0;
      int digitCount = 0;
      boolean isCapitalized = false;
      int wordBegin = i;
      for (; i < span.end() && !Whitespace.isSpace(text.charAt(i)); i++) {
        char c = text.charAt(i);
        if (Character.isLetter(c)) {
          isCapitalized |= letterCount++ == 0 && Character.isUpperCase(c);
          hasLowercase = hasLowercase || Character.isLowerCase(c);
        } else if (Character.isDigit(c)) {
          digitCount++;
        }
      }
      if (WordBoundaries.containsUnspaced(text, wordBegin, i)) {
        int unspacedWordCount = Whitespace.countWords(text, wordBegin, i);
        wordCount += unspacedWordCount;
        lowercaseCount += unspacedWordCount;
      } else if (letterCount + digitCount > 0) {
        wordCount++;
        numericCount += letterCount == 0 ? 1 : 0;
        boolean isAlphabetic = letterCount > 1 && letterCount > digitCount;
        lowercaseCount += isAlphabetic && !isCapitalized ? 1 : 0;
        capitalizedCount += isAlphabetic && isCapitalized ? 1 : 0;
      }
      i++;
    }
    return new TokenStatistics(
        wordCount, hasLowercase ? lowercaseCount : lowercaseCount + capitalizedCount, numericCount);
  }

  double getLowercaseRatio() {
    return (double) lowercaseCount / Math.max(1, wordCount);
  }

  double getNumericRatio() {
    return (double) numericCount / Math.max(1, wordCount);
  }
}
