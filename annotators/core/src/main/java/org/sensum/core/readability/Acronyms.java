package org.sensum.core.readability;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds definitions such as "World Health Organization (WHO)" by aligning the letters from the
 * right, after Schwartz and Hearst (2003).
 */
public final class Acronyms {
  private static final int MAX_ACRONYM_LENGTH = 10;
  private static final int MAX_EXPANSION_LENGTH = 150;
  private static final String EXPANSION_DELIMITERS = "()[];:!?\"“”";

  /**
   * The definition of an acronym.
   *
   * @param acronym the short form, without a plural "s"
   * @param begin the offset of the expansion
   * @param end the exclusive end offset of the expansion
   */
  public record Definition(String acronym, int begin, int end) {}

  private Acronyms() {}

  /**
   * Finds the definitions in a text.
   *
   * @param text the text
   * @return the definitions in text order
   */
  public static List<Definition> findDefinitions(String text) {
    List<Definition> definitions = new ArrayList<>();
    for (int open = text.indexOf('('); open >= 0; open = text.indexOf('(', open + 1)) {
      int begin =
          text.startsWith("\"", open + 1) || text.startsWith("“", open + 1) ? open + 2 : open + 1;
      int end = begin;
      while (end < text.length()
          && end - begin <= MAX_ACRONYM_LENGTH
          && Character.isLetterOrDigit(text.charAt(end))) {
        end++;
      }
      String acronym = toAcronym(text.substring(begin, end));
      if (acronym != null && end < text.length() && ")\"”;,".indexOf(text.charAt(end)) >= 0) {
        Definition definition = alignExpansion(text, open, acronym);
        if (definition != null) {
          definitions.add(definition);
        }
      }
    }
    return definitions;
  }

  /**
   * Normalizes a possible acronym.
   *
   * @param word a word
   * @return {@code word} without a plural "s", or null if it has fewer than two capitals
   */
  public static @Nullable String toAcronym(String word) {
    int capitalCount = 0;
    for (int i = 0; i < word.length(); i++) {
      capitalCount += Character.isUpperCase(word.charAt(i)) ? 1 : 0;
    }
    if (capitalCount < 2 || word.length() > MAX_ACRONYM_LENGTH) {
      return null;
    }
    return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  /** The first letter must start a word; the others may match anywhere, in order. */
  private static @Nullable Definition alignExpansion(String text, int open, String acronym) {
    int end = open;
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    int maxWordCount = Math.min(acronym.length() + 5, 2 * acronym.length());
    int wordCount = 1;
    int letterIndex = acronym.length() - 1;
    for (int i = end - 1; i >= Math.max(0, end - MAX_EXPANSION_LENGTH); i--) {
      char c = text.charAt(i);
      if (EXPANSION_DELIMITERS.indexOf(c) >= 0 || wordCount > maxWordCount) {
        return null;
      }
      wordCount += Character.isWhitespace(c) && !Character.isWhitespace(text.charAt(i + 1)) ? 1 : 0;
      if (Character.toLowerCase(c) != Character.toLowerCase(acronym.charAt(letterIndex))) {
        continue;
      }
      if (letterIndex > 0) {
        letterIndex--;
      } else if (i == 0 || !Character.isLetterOrDigit(text.charAt(i - 1))) {
        return text.substring(i, end).contains(acronym) ? null : new Definition(acronym, i, end);
      }
    }
    return null;
  }
}
