package org.sensum.core.ranking;

import static org.sensum.core.trees.ArrayMath.sumAt;
import static org.sensum.core.trees.ArrayMath.tabulate;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.sensum.core.TaskCache;
import org.sensum.core.ngram.EncodedSentence;
import org.sensum.core.ngram.RankingInput.InputSentence;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.trees.FeatureTable;

/** Surface features of a sentence: length, punctuation, capitalization, numbers and pronouns. */
final class SurfaceFeatures {
  private static final Set<String> FIRST_AND_SECOND_PERSON = Set.of("i", "me", "my", "you", "your");
  private static final Set<String> FIRST_PERSON_PLURAL = Set.of("we", "our");
  private static final Set<String> THIRD_PERSON =
      Set.of("he", "she", "him", "her", "hi", "thei", "them");
  private static final String QUOTATION_MARKS = "'\"‘’“”„«»";
  private static final int DATE_LENGTH = "2031-03-02".length();

  private SurfaceFeatures() {}

  static void add(FeatureTable table, StemmedText text, SentenceSpace space) {
    int[] wordCounts = text.wordCounts;
    List<EncodedSentence> encoded = text.sentences;
    List<String> texts = text.input.sentences().stream().map(InputSentence::text).toList();
    table.add("length", i -> wordCounts[i]);
    table.add("previousLength", i -> text.positions.indexInDocument[i] > 0 ? wordCounts[i - 1] : 0);
    table.add("nextLength", i -> text.positions.remainingInDocument[i] > 0 ? wordCounts[i + 1] : 0);
    table.addFlag(
        "endsWithPunctuation", i -> !Character.isLetterOrDigit(getLastCharacter(texts.get(i))));
    table.addFlag(
        "startsWithQuotationMark", i -> QUOTATION_MARKS.indexOf(texts.get(i).charAt(0)) >= 0);
    table.addFlag(
        "endsWithQuotationMark", i -> QUOTATION_MARKS.indexOf(getLastCharacter(texts.get(i))) >= 0);
    table.add("lettersPerWord", divideByWordCount(text, i -> texts.get(i).length()));
    table.add(
        "contentShare", divideByWordCount(text, i -> encoded.get(i).contentUnigrams().length));
    table.add(
        "capitalShare", divideByWordCount(text, i -> encoded.get(i).capitalizedUnigrams().length));
    double[] isNumber = new double[text.getNgramCount()];
    for (int id = 0; id < isNumber.length; id++) {
      isNumber[id] = text.vocabulary.isNumber(id) ? 1 : 0;
    }
    table.add("numberShare", space.computeUnigramDensity(isNumber));
    table.add("commas", divideByWordCount(text, i -> countCharacters(texts.get(i), ",")));
    table.add("brackets", i -> countCharacters(texts.get(i), "(["));
    table.add("colonsAndDashes", i -> countCharacters(texts.get(i), ":;—"));
    table.add("questions", i -> countCharacters(texts.get(i), "?!"));
    double[] quoted = getQuotedFractions(text);
    table.add("quoted", quoted);
    table.addConstant("quotedInText", computeMean(quoted));
    double[] pluralPronouns = computePronounFractions(text, FIRST_PERSON_PLURAL);
    table.add("speakerOrHearer", computePronounFractions(text, FIRST_AND_SECOND_PERSON));
    table.add("authors", pluralPronouns);
    table.addConstant("authorsInText", computeMean(pluralPronouns));
    table.add("thirdPerson", computePronounFractions(text, THIRD_PERSON));
    Map<String, String> weekdays = new HashMap<>();
    table.addFlag(
        "namesItsDay", i -> mentionsPublicationDay(text.input.sentences().get(i), weekdays));
  }

  /**
   * Returns the fraction of each sentence that is inside quotation marks. Quotations may span
   * sentences.
   */
  static double[] getQuotedFractions(StemmedText text) {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record QuotedFractions(double[] values) {}
    return TaskCache.getOrCompute(
            QuotedFractions.class, () -> new QuotedFractions(computeQuotedFractions(text)), text)
        .values();
  }

  private static double[] computeQuotedFractions(StemmedText text) {
    double[] fractions = new double[text.size()];
    boolean isInQuotes = false;
    for (int i = 0; i < fractions.length; i++) {
      String sentenceText = text.input.sentences().get(i).text();
      isInQuotes &= text.positions.indexInParagraph[i] > 0;
      int quoted = 0;
      for (int offset = 0; offset < sentenceText.length(); offset++) {
        char character = sentenceText.charAt(offset);
        isInQuotes =
            character == '"' ? !isInQuotes : character == '“' || (isInQuotes && character != '”');
        quoted += isInQuotes ? 1 : 0;
      }
      fractions[i] = (double) quoted / sentenceText.length();
    }
    return fractions;
  }

  /**
   * Returns whether {@code sentence} mentions its document's weekday or "today", which indicates
   * news.
   */
  private static boolean mentionsPublicationDay(
      InputSentence sentence, Map<String, String> weekdays) {
    String date = sentence.date();
    String weekday =
        date == null ? null : weekdays.computeIfAbsent(date, SurfaceFeatures::getWeekdaySuffix);
    return weekday != null
        && (sentence.text().contains(weekday) || sentence.text().contains("today"));
  }

  /**
   * Returns the weekday of {@code date} without its first letter, for case-insensitive matching.
   */
  private static String getWeekdaySuffix(String date) {
    try {
      LocalDate day = LocalDate.parse(date.substring(0, Math.min(date.length(), DATE_LENGTH)));
      return day.getDayOfWeek().name().substring(1).toLowerCase(Locale.ROOT);
    } catch (DateTimeParseException _) {
      return "today";
    }
  }

  private static double[] computePronounFractions(StemmedText text, Set<String> stems) {
    double[] isPronoun = new double[text.getNgramCount()];
    for (String stem : stems) {
      int unigram = text.vocabulary.findStopWord(stem);
      if (unigram >= 0 && unigram < isPronoun.length) {
        isPronoun[unigram] = 1;
      }
    }
    return divideByWordCount(text, i -> sumAt(isPronoun, text.sentences.get(i).unigrams()));
  }

  private static char getLastCharacter(String sentenceText) {
    return sentenceText.charAt(sentenceText.length() - 1);
  }

  private static double countCharacters(String sentenceText, String characters) {
    int count = 0;
    for (int i = 0; i < characters.length(); i++) {
      char character = characters.charAt(i);
      for (int offset = sentenceText.indexOf(character);
          offset >= 0;
          offset = sentenceText.indexOf(character, offset + 1)) {
        count++;
      }
    }
    return count;
  }

  private static double computeMean(double[] values) {
    return Arrays.stream(values).average().orElse(0);
  }

  private static double[] divideByWordCount(StemmedText text, IntToDoubleFunction count) {
    return tabulate(text.size(), i -> count.applyAsDouble(i) / text.wordCounts[i]);
  }
}
