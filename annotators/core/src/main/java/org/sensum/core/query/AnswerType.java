package org.sensum.core.query;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.Vocabulary;
import org.sensum.core.text.Language;

/** The kind of phrase that a question asks for, recognized by its interrogative. */
enum AnswerType {
  QUANTITY(
      "how (many|much|long|old|far|large|big|often|high|soon)|percent(age)?|number of|rate"
          + "|wie ?(viel\\w*|lange?|alt|hoch|oft)|cu[aá]nt[oa]s?|combien|quant[aeio]s?|hoeveel|скольк\\w+"),
  DATE(
      "^\\W*when|when (did|was|is|were|do|does|will|must|can)|(what|which) (year|date|century|decade|month|day|time)"
          + "|wann|welchem jahr|cuándo|qué año|quand|quelle année|quando|wanneer|когда|каком году"),
  NAME("who|whom|whose|where|name|wer|wo|qui[eé]n(es)?|dónde|où|кто|где"),
  UNKNOWN("");

  private static final Pattern YEAR = Pattern.compile("(1\\d|20)\\d\\ds?");
  private static final Set<String> NUMBER_STEMS =
      stemWords(
          "two three four five six seven eight nine ten eleven twelve fourteen fifteen twenty thirty"
              + " forty fifty sixty ninety hundred thousand million billion half dozen percent");
  private static final Set<String> TIME_STEMS =
      stemWords(
          "January February March April June July August September October November December"
              + " Monday Tuesday Wednesday Thursday Friday Saturday Sunday century day week month"
              + " morning noon afternoon night midnight");

  private final Pattern interrogative;

  AnswerType(String alternatives) {
    interrogative = Pattern.compile("(?U)(?<!\\w)(?:" + alternatives + ")\\b");
  }

  static AnswerType of(String lowerCaseQuery) {
    return Arrays.stream(values())
        .filter(type -> type.interrogative.matcher(lowerCaseQuery).find())
        .findFirst()
        .orElse(UNKNOWN);
  }

  /**
   * Returns a positive value if {@code sentence} has a phrase of this type, a negative one if it
   * has none, and 0 for {@link #UNKNOWN}. Capitalization is weak evidence of a name.
   *
   * @param isNovel whether a unigram is absent from the query
   */
  double computeMatch(EncodedSentence sentence, Vocabulary vocabulary, IntPredicate isNovel) {
    int[] unigrams = this == NAME ? sentence.capitalizedUnigrams() : sentence.contentUnigrams();
    boolean isPresent =
        Arrays.stream(unigrams)
            .filter(isNovel.and(vocabulary::isContent))
            .anyMatch(unigram -> matchesStem(vocabulary.getStem(unigram)));
    return switch (this) {
      case QUANTITY, DATE -> isPresent ? 1 : -1;
      case NAME -> isPresent ? 0.5 : -0.5;
      case UNKNOWN -> 0;
    };
  }

  private boolean matchesStem(String stem) {
    boolean isNumeral = Character.isDigit(stem.charAt(0));
    boolean isYear = isNumeral && YEAR.matcher(stem).matches();
    return switch (this) {
      case QUANTITY -> (isNumeral && !isYear) || NUMBER_STEMS.contains(stem);
      case DATE -> isYear || TIME_STEMS.contains(stem);
      case NAME, UNKNOWN -> true;
    };
  }

  private static Set<String> stemWords(String words) {
    return Arrays.stream(words.split(" ", -1))
        .map(word -> Language.ENGLISH.analyzeToken(word).stem())
        .collect(Collectors.toUnmodifiableSet());
  }
}
