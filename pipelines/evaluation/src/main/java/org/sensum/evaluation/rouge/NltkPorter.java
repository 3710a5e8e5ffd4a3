package org.sensum.evaluation.rouge;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Porter's stemmer (1980) with NLTK's extensions. No Java library has this variant, and the
 * original would not reproduce rouge-score: for example, it stems "day" and "days" differently.
 */
final class NltkPorter {
  private static final Map<String, String> IRREGULAR =
      parseRules(
              """
              skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning
              outings>outing outing>outing cannings>canning canning>canning howe>howe
              proceed>proceed exceed>exceed succeed>succeed\
              """)
          .stream()
          .collect(toUnmodifiableMap(Rule::suffix, Rule::replacement));
  private static final List<Rule> PLURALS = parseRules("sses>ss ies>i ss>ss s>");
  private static final List<Rule> DOUBLE_SUFFIXES =
      parseRules(
          """
          ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous
          ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al
          iviti>ive biliti>ble fulli>ful ogi>og\
          """);
  private static final List<Rule> DERIVATIONS =
      parseRules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
  private static final List<Rule> LAST_SUFFIXES =
      parseRules(
          """
          al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ion> ou> ism> ate> iti> ous>
          ive> ize>\
          """);

  private record Rule(String suffix, String replacement) {
    boolean matches(String word) {
      return switch (suffix) {
        case "ogi" -> word.endsWith("logi");
        case "ion" -> word.endsWith("sion") || word.endsWith("tion");
        default -> word.endsWith(suffix);
      };
    }
  }

  private NltkPorter() {}

  /** The stem of a lower-case word of length >= 4. */
  static String stem(String word) {
    String irregular = IRREGULAR.get(word);
    if (irregular != null) {
      return irregular;
    }
    if (word.length() == 4 && (word.endsWith("ies") || word.endsWith("ied"))) {
      return removeFinalLetter(removeSuffix(word, 1));
    }
    String stem = removeTenseSuffix(applyRules(word, PLURALS, 0));
    if (stem.length() > 2
        && stem.endsWith("y")
        && getLetterPattern(removeSuffix(stem, 1)).endsWith("c")) {
      stem = removeSuffix(stem, 1) + "i";
    }
    if (stem.endsWith("alli") && computeMeasure(removeSuffix(stem, 4)) > 0) {
      stem = removeSuffix(stem, 2);
    }
    stem = applyRules(stem, DOUBLE_SUFFIXES, 1);
    stem = applyRules(stem, DERIVATIONS, 1);
    return removeFinalLetter(applyRules(stem, LAST_SUFFIXES, 2));
  }

  private static String removeTenseSuffix(String word) {
    if (word.endsWith("ied")) {
      return removeSuffix(word, word.length() == 4 ? 1 : 2);
    }
    if (word.endsWith("eed")) {
      return computeMeasure(removeSuffix(word, 3)) > 0 ? removeSuffix(word, 1) : word;
    }
    int ending = word.endsWith("ed") ? 2 : word.endsWith("ing") ? 3 : 0;
    String stem = removeSuffix(word, ending);
    if (ending == 0 || !getLetterPattern(stem).contains("v")) {
      return word;
    }
    if (stem.endsWith("at") || stem.endsWith("bl") || stem.endsWith("iz")) {
      return stem + "e";
    }
    String last = stem.substring(stem.length() - 1);
    if (stem.endsWith(last + last) && getLetterPattern(stem).endsWith("c")) {
      return "lsz".contains(last) ? stem : removeSuffix(stem, 1);
    }
    return isOneShortSyllable(stem) ? stem + "e" : stem;
  }

  private static String removeFinalLetter(String word) {
    String stem = word;
    if (word.endsWith("e")
        && computeMeasure(removeSuffix(word, 1)) > 0
        && !isOneShortSyllable(removeSuffix(word, 1))) {
      stem = removeSuffix(word, 1);
    }
    return stem.endsWith("ll") && computeMeasure(stem) > 1 ? removeSuffix(stem, 1) : stem;
  }

  /** Only the longest suffix that matches is tried. */
  private static String applyRules(String word, List<Rule> rules, int minMeasure) {
    for (Rule rule : rules) {
      if (rule.matches(word)) {
        String stem = removeSuffix(word, rule.suffix().length());
        return computeMeasure(stem) >= minMeasure ? stem + rule.replacement() : word;
      }
    }
    return word;
  }

  private static boolean isOneShortSyllable(String stem) {
    String pattern = getLetterPattern(stem);
    return pattern.equals("vc")
        || (computeMeasure(stem) == 1
            && pattern.endsWith("cvc")
            && "wxy".indexOf(stem.charAt(stem.length() - 1)) < 0);
  }

  /** Porter's m: how often a consonant follows a vowel. */
  private static int computeMeasure(String stem) {
    String pattern = getLetterPattern(stem);
    return (pattern.length() - pattern.replace("vc", "").length()) / 2;
  }

  /** A c for each consonant and a v for each vowel. After a consonant, y is a vowel. */
  private static String getLetterPattern(String stem) {
    char[] pattern = new char[stem.length()];
    for (int i = 0; i < pattern.length; i++) {
      char letter = stem.charAt(i);
      boolean vowel =
          "aeiou".indexOf(letter) >= 0 || (letter == 'y' && i > 0 && pattern[i - 1] == 'c');
      pattern[i] = vowel ? 'v' : 'c';
    }
    return new String(pattern);
  }

  private static String removeSuffix(String word, int suffixLength) {
    return word.substring(0, word.length() - suffixLength);
  }

  private static List<Rule> parseRules(String table) {
    return Arrays.stream(table.split("\\s+"))
        .map(rule -> rule.split(">", -1))
        .map(parts -> new Rule(parts[0], parts[1]))
        .sorted(Comparator.comparingInt(rule -> -rule.suffix().length()))
        .toList();
  }
}
