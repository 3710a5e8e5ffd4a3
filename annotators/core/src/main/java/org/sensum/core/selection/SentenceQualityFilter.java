package org.sensum.core.selection;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.PhraseSet;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.layout.SentenceBoundaries;
import org.sensum.core.text.Punctuation;

/** Text-based tests of whether a sentence is readable in a summary. */
public final class SentenceQualityFilter {
  private static final int MIN_WORD_COUNT = 4;
  private static final double MIN_LETTER_FRACTION = 0.6;

  private static final Pattern ANAPHORIC_START =
      Pattern.compile(
          "(?:\\(?\\d[.)] )?[\"'“‘(]*(?:He|She|They|His|Her|Their|Its|But|And|Or|Nor|Yet|So(?!"
              + " far)|However|Instead|Also|Then|Thus"
              + "|Therefore|Hence|Moreover|Furthermore|Nevertheless|Nonetheless|Still|Otherwise|Consequently|Likewise|Similarly|Besides|Such|Those(?!"
              + " who)|These|That|In addition|Additionally|As a result|As such|In (?:other words|contrast|particular|turn|fact|both cases|that case|this way)"
              + "|By contrast|Conversely|Alternatively|Accordingly|Specifically|Indeed|Rather(?! than)|Again|Afterwards?"
              + "|(?:Second|Third)(?:ly)?(?=,)|Finally|Lastly|Next(?=,)|Another|Others|(?:Both|Neither)(?= (?:are|were|is|was|have|had)\\b)"
              + "|Actually|The same|\\w+,? though(?=,)"
              + "|(?:An?|\\w+) (?:hour|day|week|month|year)s? (?:before|earlier|later)(?=,)"
              + "|To (?:do (?:so|this)|this end|that end)|For (?:example|instance)|On the other"
              + " hand|The (?:latter|former(?= (?:is|was|has|are)))|This(?!"
              + " (?:paper|article|study|work|report|review|chapter|essay|post|guide|document|book"
              + "|research|project|story|week|month|year|morning|evening|weekend|spring|summer|autumn|fall|winter))"
              // Excludes expletive "it", as in "It is likely that".
              + "|It(?!(?: is| was|['’]s| has been| seems)(?: \\w+){1,2} (?:that|to) ))\\b");

  private static final Pattern UNNAMED_SPEAKER =
      Pattern.compile("[\"“](?:I|We|My|Our)\\b[^\"“”]*+[\"”]?");
  private static final Pattern PARENTHETICAL = Pattern.compile("\\([^()]*+\\)\\.?");

  /** The description of an option or function, whose subject is the heading above it. */
  private static final Pattern ELLIPTICAL_START =
      Pattern.compile(
          "\\S+ \\{|(?:If|When) (?:not )?(?:true|false|set|called|specified|given|provided|present|omitted|enabled)\\b"
              + "|(?:Returns|Lets|Allows|Useful|Delivers|Enables|Provides|Represents|Default|Type|Sets|Runs|Creates|Manages|Emitted|Specifies|Indicates|Defaults to)\\b");

  private static final Pattern PICTURE_POSITION =
      Pattern.compile(
          "\\((?:pictured|(?:far |second |top |bottom )?(?:left|right|cent(?:re|er))\\))");
  private static final Pattern URL_OR_CITATION =
      Pattern.compile("https?://|www\\.|@\\w+\\.\\w|©|\\bdoi:|\\bpp\\. ?\\d|\\d\\(\\d+\\): ?\\d");

  private static final int MAX_HEADING_WORD_COUNT = 16;
  private static final Set<String> MINOR_WORDS =
      Set.of(
          "a", "an", "the", "of", "and", "or", "for", "to", "in", "on", "with", "by", "from", "at",
          "as");
  private static final Pattern SECTION_NUMBER =
      Pattern.compile("(?:\\d{1,2}(?:\\.\\d{1,2})*+\\.?|[A-Z]\\.|[IVX]{1,4}\\.) ");
  private static final Pattern REQUEST = Pattern.compile("(?:Can|Could|Would|Will) (?:you|we) ");

  /** A pointer in the running text; one in parentheses can be skipped by the reader. */
  private static final Pattern CROSS_REFERENCE =
      Pattern.compile(
          "(?<!\\(|\\(see |\\(See |; )\\b(?:(?:Table|Figure|Fig\\.|[Ee]quation|Eq\\.|Algorithm|Theorem"
              + "|Lemma|Listing)s? \\(?[A-Z]?\\d|(?:Appendix|Exhibit|Schedule) [A-Z\\d]\\b|[Ss]ections? \\d{1,2}\\b"
              + "|(?:[Tt]h(?:is|e next|e previous)|in the (?:[^ ]+ ){0,6}?) ?(?:sub)?section\\b"
              + "|as follows\\.|[Tt]he following(?! (?:day|week|month|year|morning|season))(?![^:]*+:.)"
              + "|(?:above|below)(?=[,.;:]| (?:is|are|for)\\b)"
              + "|(?:[Tt]he|see|listed|described|mentioned|discussed|defined|shown|given|seen|forth) (?:above|below)\\b)");

  private static final PhraseSet CROSS_REFERENCE_CUES =
      PhraseSet.of(
          "Table",
          "Fig",
          "quation",
          "Eq.",
          "Algorithm",
          "Theorem",
          "Lemma",
          "Appendix",
          "Listing",
          "section",
          "Section",
          "Exhibit",
          "Schedule",
          "s follows",
          "he following",
          "above",
          "below");

  private SentenceQualityFilter() {}

  /** Returns why {@code sentence} is unsuitable for a summary in any context, or null. */
  static @Nullable DecisionReason findDefect(String sentence, int wordCount, boolean isEnglish) {
    if (sentence.contains("[equation]") || sentence.indexOf('\uFFFD') >= 0) {
      return DecisionReason.UNREADABLE;
    } else if (isEnglish && BoilerplatePatterns.isBoilerplate(sentence)) {
      return DecisionReason.BOILERPLATE;
    } else if (isEnglish && wordCount <= MAX_HEADING_WORD_COUNT && isTitleCase(sentence)) {
      return DecisionReason.HEADING;
    } else if (!isCompleteSentence(sentence, wordCount)
        || (isEnglish && isDetachedFromLayout(sentence))) {
      return DecisionReason.FRAGMENT;
    } else if ((sentence.endsWith("?") || sentence.endsWith("？"))
        && !REQUEST.matcher(sentence).lookingAt()) {
      return DecisionReason.QUESTION;
    }
    return isEnglish && hasCrossReference(sentence) ? DecisionReason.CROSS_REFERENCE : null;
  }

  /** Returns whether the sentence is part of a longer quotation, a caption or a definition list. */
  private static boolean isDetachedFromLayout(String sentence) {
    return QuotationBalance.of(sentence) != QuotationBalance.BALANCED
        || sentence.startsWith("•")
        || sentence.endsWith(" e.g.")
        || sentence.endsWith(" i.e.")
        || ELLIPTICAL_START.matcher(sentence).lookingAt()
        || (sentence.indexOf('(') >= 0 && PICTURE_POSITION.matcher(sentence).find());
  }

  private static boolean hasCrossReference(String sentence) {
    return CROSS_REFERENCE_CUES.containsAny(sentence) && CROSS_REFERENCE.matcher(sentence).find();
  }

  /** Returns whether only function words start in lowercase, in a text that is not uppercase. */
  private static boolean isTitleCase(String sentence) {
    boolean hasMinorWord = false;
    int titleWordCount = 0;
    for (int begin = 0, end; begin < sentence.length(); begin = end + 1) {
      end = sentence.indexOf(' ', begin);
      end = end < 0 ? sentence.length() : end;
      if (Character.isLowerCase(sentence.charAt(begin))) {
        if (!MINOR_WORDS.contains(sentence.substring(begin, end))) {
          return false;
        }
        hasMinorWord = true;
      } else if (end > begin && Character.isLowerCase(sentence.charAt(end - 1))) {
        titleWordCount++;
      }
    }
    return hasMinorWord
        || titleWordCount >= MIN_WORD_COUNT
        || SECTION_NUMBER.matcher(sentence).lookingAt();
  }

  /**
   * Returns whether {@code sentence} is complete prose, and not a fragment, formula, caption or
   * citation.
   */
  static boolean isCompleteSentence(String sentence, int wordCount) {
    return wordCount >= MIN_WORD_COUNT
        && hasValidSentenceStart(sentence)
        && hasValidSentenceEnd(sentence)
        && isProse(sentence);
  }

  /**
   * Returns whether the English {@code sentence} starts with a pronoun or discourse connective, or
   * is an unattributed first-person quotation.
   */
  public static boolean requiresPreviousSentence(String sentence) {
    return ANAPHORIC_START.matcher(sentence).lookingAt()
        || PARENTHETICAL.matcher(sentence).matches()
        || UNNAMED_SPEAKER.matcher(sentence).matches();
  }

  /** A lowercase initial is valid in a name such as iPhone or p53. */
  private static boolean hasValidSentenceStart(String sentence) {
    int start = 0;
    while (start + 1 < sentence.length() && Punctuation.isOpener(sentence.charAt(start))) {
      start++;
    }
    char first = sentence.charAt(start);
    return ",;:.)]".indexOf(first) < 0
        && (!Character.isLowerCase(first)
            || sentence
                .chars()
                .skip(start)
                .takeWhile(Character::isLetterOrDigit)
                .anyMatch(c -> !Character.isLowerCase(c)));
  }

  /** A citation marker such as [3] may follow the sentence terminator. */
  private static boolean hasValidSentenceEnd(String sentence) {
    int last = SentenceBoundaries.skipTrailingCitations(sentence, 0, sentence.length()) - 1;
    while (last > 0
        && (sentence.charAt(last) == ' ' || Punctuation.isCloser(sentence.charAt(last)))) {
      last--;
    }
    return Punctuation.isTerminatorAt(sentence, last)
        || Punctuation.isUnpunctuatedScript(sentence.charAt(last));
  }

  /**
   * Requires mostly letters and balanced parentheses. One extra ")" is allowed, as in "a) first".
   */
  private static boolean isProse(String sentence) {
    int letterCount = 0;
    int parenthesisDepth = 0;
    boolean mayContainCitation = sentence.contains("www.") || sentence.contains("pp.");
    for (int i = 0; i < sentence.length(); i++) {
      char c = sentence.charAt(i);
      if (c == ' ' || Character.isAlphabetic(c)) {
        letterCount++;
      } else {
        parenthesisDepth += c == '(' ? 1 : c == ')' ? -1 : 0;
        mayContainCitation |= c == ':' || c == '@' || c == '©';
      }
    }
    return letterCount >= MIN_LETTER_FRACTION * sentence.length()
        && (parenthesisDepth == 0 || parenthesisDepth == -1)
        && !PlainLayout.isCaption(sentence)
        // The regex is slow, so it runs only if a required character is present.
        && !(mayContainCitation && URL_OR_CITATION.matcher(sentence).find());
  }
}
