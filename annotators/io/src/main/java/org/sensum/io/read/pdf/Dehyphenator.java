package org.sensum.io.read.pdf;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.sensum.core.text.EnglishDictionary;
import org.sensum.core.text.Whitespace;

/**
 * Joins lines. The document's vocabulary and a dictionary distinguish a line-break hyphen from a
 * compound's hyphen.
 */
final class Dehyphenator {
  private static final char SOFT_HYPHEN = '\u00ad';
  private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}-]++");
  private static final Set<String> ALWAYS_HYPHENATED =
      Set.of("self", "well", "non", "half", "cross");
  private static final Pattern ENGLISH_WORD = Pattern.compile("(?i)\\b(?:the|of|and)\\b");
  private static final double MIN_HYPHENATED_LINE_FRACTION = 0.015;
  private static final Set<String> CONJUNCTIONS = Set.of("and", "or", "und", "oder");
  private static final Set<String> AFFIXES =
      Set.of(
          "con", "for", "per", "pro", "sub", "the", "able", "ally", "less", "ship", "ships",
          "hood");

  private final Set<String> vocabulary = new HashSet<>();

  private final boolean english;

  /** Whether words are broken at line ends at all; word processors do not do so by default. */
  private final boolean hyphenated;

  Dehyphenator(List<TextBlock> blocks) {
    blocks.forEach(block -> addUnbrokenWords(block.lines()));
    List<TextLine> lines =
        blocks.stream().flatMap(block -> block.lines().stream()).filter(TextLine::isLong).toList();
    english =
        5 * lines.stream().filter(line -> ENGLISH_WORD.matcher(line.text()).find()).count()
            >= lines.size();
    hyphenated =
        lines.stream().filter(line -> endsWithHyphen(line.text())).count()
            >= MIN_HYPHENATED_LINE_FRACTION * lines.size();
  }

  private void addUnbrokenWords(List<TextLine> lines) {
    boolean startsMidWord = lines.getFirst().startsWithLowerCase();
    for (TextLine line : lines) {
      String[] lineWords = WORD_SEPARATOR.split(line.text().toLowerCase(Locale.ROOT), -1);
      boolean endsMidWord = endsWithHyphen(line.text());
      for (int i = startsMidWord ? 1 : 0; i < lineWords.length - (endsMidWord ? 1 : 0); i++) {
        vocabulary.add(lineWords[i]);
      }
      startsMidWord = endsMidWord;
    }
  }

  /**
   * Removes a line-break hyphen from {@code text} or appends a space, before {@code nextLine} is
   * added.
   */
  void prepareJoin(StringBuilder text, String nextLine) {
    if (text.isEmpty()) {
      return;
    }
    int lastIndex = text.length() - 1;
    if (endsWithHyphen(text)) {
      int begin = lastIndex;
      while (begin > 0 && Character.isLetter(text.charAt(begin - 1))) {
        begin--;
      }
      String prefix = text.substring(begin, lastIndex);
      String suffix = nextLine.split("\\P{L}", 2)[0];
      boolean inHyphenatedCompound =
          nextLine.startsWith("-", suffix.length()) || (begin > 0 && text.charAt(begin - 1) == '-');
      if (text.charAt(lastIndex) == SOFT_HYPHEN
          || isLineBreakHyphen(prefix, suffix, inHyphenatedCompound)) {
        text.setLength(lastIndex);
      } else if (CONJUNCTIONS.contains(suffix)) {
        text.append(' ');
      }
    } else if (Whitespace.isJoinedWithoutSpace(text.charAt(lastIndex), nextLine.charAt(0))) {
      return;
    } else if ("–—/".indexOf(text.charAt(lastIndex)) < 0
        || lastIndex == 0
        || text.charAt(lastIndex - 1) == ' ') {
      text.append(' ');
    }
  }

  private boolean isLineBreakHyphen(
      String originalPrefix, String originalSuffix, boolean inHyphenatedCompound) {
    String prefix = originalPrefix.toLowerCase(Locale.ROOT);
    String suffix = originalSuffix.toLowerCase(Locale.ROOT);
    if (prefix.length() < 2 || suffix.isEmpty()) {
      return false;
    }
    if (vocabulary.contains(prefix + suffix)) {
      return true;
    }
    if (vocabulary.contains(prefix + "-" + suffix)) {
      return false;
    }
    if (Character.isUpperCase(originalSuffix.charAt(0))
        && !(originalPrefix + originalSuffix).matches("\\p{Lu}++")) {
      return false;
    }
    if (english && EnglishDictionary.contains(prefix + suffix)) {
      return true;
    }
    boolean compound =
        !hyphenated
            || ALWAYS_HYPHENATED.contains(prefix)
            || CONJUNCTIONS.contains(suffix)
            || (inHyphenatedCompound
                && (isWord(suffix) || (isWord(prefix) && vocabulary.contains(suffix))))
            || (isWord(prefix) && isWord(suffix));
    return !compound;
  }

  private boolean isWord(String word) {
    return word.length() > 2
        && !AFFIXES.contains(word)
        && ((english && EnglishDictionary.contains(word))
            || (word.length() > 3 && vocabulary.contains(word)));
  }

  private static boolean endsWithHyphen(CharSequence text) {
    int lastIndex = text.length() - 1;
    char end = text.charAt(lastIndex);
    return lastIndex > 0
        && (end == '-' || end == '‐' || end == SOFT_HYPHEN)
        && Character.isLetterOrDigit(text.charAt(lastIndex - 1));
  }
}
