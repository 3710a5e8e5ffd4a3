package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Punctuation;

/** Classifies blocks as headings, captions, list fragments, tables or prose by surface features. */
final class BlockClassifier {
  private static final int MAX_HEADING_WORD_COUNT = 14;
  private static final int MIN_UNPUNCTUATED_SENTENCE_WORD_COUNT = 12;
  private static final int MAX_CAPTION_WORD_COUNT = 500;
  private static final int MIN_SPEAKER_TURN_COUNT = 3;
  private static final Pattern CAPTION =
      Pattern.compile(
          "(?:Supplementary |Extended Data )?(?i:fig(?:ure)?\\.?|table(?:au)?|tab\\.|plate|scheme"
              + "|exhibit|listing|abb(?:ildung|\\.)|tabelle|figura|tabla)\\h?"
              + "(?:[A-Z]?\\d{1,3}+(?:[.-]\\d{1,2}+)?+|[IVX]{1,4}+)"
              + "(?:\\h?[.:|—–]|\\h-\\h|\\s++\\(?\\p{Lu}|$)"
              + "|(?:Photo(?:graph)?|Picture|Image|Illustration|Caption)(?: credit)?: ");
  private static final Pattern TABLE_NOTE = Pattern.compile("\\.{20}|[*†‡§]");
  private static final Pattern MARKUP_TAG = Pattern.compile("<[/?!a-z]");
  private static final Pattern LABEL = Pattern.compile("\\p{Lu}[\\p{L}\\d .'-]{0,30}+:\\h");
  private static final Pattern MARKUP_HEADING = Pattern.compile("#{1,6} |={2,6} ?\\p{L}");
  private static final Pattern NUMBERED_CHAPTER =
      Pattern.compile("(?i:chapter|part|book|section|act|scene) (?:\\d++|[IVXLC]++)\\.");
  private static final Pattern RUN_IN_HEADING =
      Pattern.compile(
          "(?:\\d\\.? )?(?:(?:ABSTRACT|INTRODUCTION|BACKGROUND|(?:MATERIALS AND )?METHODS"
              + "|RESULTS(?: AND DISCUSSION)?|DISCUSSION|CONCLUSIONS?|SUMMARY)[.:]?"
              + "(?= (?:\\p{Lu}\\p{Ll}|A \\p{Ll}))"
              + "|(?:Abstract|Introduction|Background|(?:Materials and )?Methods|Discussion"
              + "|Results(?: and Discussion)?|Conclusions?|Summary)"
              + "(?=[.:]? (?:The|We|In|This|An?|Our|To|Here|It|There) \\p{Ll})[.:]?)");

  private final boolean paginated;
  private final Map<String, Integer> labelCounts = new HashMap<>();

  private BlockClassifier(boolean paginated) {
    this.paginated = paginated;
  }

  /**
   * Paginated text contains many labels and formulas, so {@code paginated} raises the thresholds
   * for prose.
   */
  static List<Span> classifyAll(List<Span> spans, boolean paginated) {
    BlockClassifier classifier = new BlockClassifier(paginated);
    spans.forEach(span -> classifier.labelCounts.merge(getLabel(span), 1, Integer::sum));
    List<Span> marked = new ArrayList<>();
    for (Span span : spans) {
      marked.addAll(span.isParagraph() ? classifier.splitAndClassify(span) : List.of(span));
    }
    // In a sequence of headings, only the last two are kept: a heading and a subheading.
    for (int i = 1; i + 2 < marked.size(); i++) {
      if (marked.subList(i, i + 3).stream().allMatch(span -> span.kind() == Kind.HEADING)) {
        marked.set(i, marked.get(i).withKind(Kind.FRAGMENT));
      }
    }
    return marked;
  }

  static boolean isCaption(Span span) {
    return span.startsWith(CAPTION) && span.countWords() <= MAX_CAPTION_WORD_COUNT;
  }

  /** Whether {@code span} starts with a label such as a speaker name or an email header field. */
  static boolean startsWithLabel(Span span) {
    return span.startsWith(LABEL);
  }

  private static String getLabel(Span span) {
    Matcher label = span.matcher(LABEL);
    return label.lookingAt() ? label.group() : "";
  }

  private List<Span> splitAndClassify(Span span) {
    if (isCaption(span) || (paginated && span.startsWith(TABLE_NOTE))) {
      return List.of(span.withKind(Kind.CAPTION));
    }
    String label = getLabel(span);
    if (!paginated
        && !label.isEmpty()
        && labelCounts.getOrDefault(label, 0) >= MIN_SPEAKER_TURN_COUNT) {
      return List.of(span);
    }
    Matcher marker = span.matcher(ListMarkers.PLAIN_TEXT);
    if (marker.lookingAt() && marker.end() < span.end()) {
      Span item = span.sliceFrom(marker.end());
      Kind kind = classify(item);
      boolean isShortClause =
          item.startsInLowerCase() && item.countWords() <= MAX_HEADING_WORD_COUNT;
      boolean isProse = kind == Kind.PARAGRAPH && !isShortClause;
      // In paginated text, a short line with a marker is usually a heading, label or formula.
      return paginated && !isProse
          ? List.of(span.withKind(Kind.FRAGMENT))
          : List.of(
              span.sliceTo(marker.end()).withKind(Kind.FRAGMENT),
              item.withKind(isProse ? Kind.LIST_ITEM : Kind.LIST_FRAGMENT));
    }
    Matcher heading = span.matcher(RUN_IN_HEADING);
    if (heading.lookingAt()) {
      Span rest = span.sliceFrom(heading.end());
      return List.of(
          span.sliceTo(heading.end()).withKind(Kind.HEADING), rest.withKind(classify(rest)));
    }
    return List.of(span.withKind(classify(span)));
  }

  private Kind classify(Span span) {
    if (span.startsWith(MARKUP_TAG) && span.getLastChar() == '>') {
      return Kind.CODE;
    }
    TokenStatistics statistics = TokenStatistics.of(span);
    if (statistics.wordCount() == statistics.numericCount()
        || (statistics.getNumericRatio() > 0.5 && statistics.wordCount() > 6)) {
      return statistics.wordCount() > 3 ? Kind.TABLE : Kind.FRAGMENT;
    }
    boolean isShort =
        statistics.wordCount() <= MAX_HEADING_WORD_COUNT
            && span.length() <= 12 * MAX_HEADING_WORD_COUNT;
    if (isShort && (span.startsWith(MARKUP_HEADING) || span.matcher(NUMBERED_CHAPTER).matches())) {
      return Kind.HEADING;
    }
    if (span.endsSentence()
        || (Punctuation.isUnpunctuatedScript(span.getLastChar())
            && statistics.wordCount() >= MIN_UNPUNCTUATED_SENTENCE_WORD_COUNT)) {
      boolean label =
          paginated && (statistics.wordCount() < 5 || statistics.getLowercaseRatio() < 0.25);
      boolean isNameList = statistics.wordCount() > 30 && statistics.getLowercaseRatio() < 0.1;
      return label || isNameList ? Kind.FRAGMENT : Kind.PARAGRAPH;
    }
    boolean containsSentenceBoundary =
        SentenceBoundaries.findNextStart(span, span.begin()) < span.end();
    if (isShort && !containsSentenceBoundary) {
      boolean heading =
          Character.isLetterOrDigit(span.getLastChar())
              && !span.startsInLowerCase()
              && statistics.getNumericRatio() <= 0.5;
      return heading ? Kind.HEADING : Kind.FRAGMENT;
    }
    return statistics.getLowercaseRatio() < (paginated ? 0.5 : 0.25)
        ? Kind.FRAGMENT
        : Kind.PARAGRAPH;
  }
}
