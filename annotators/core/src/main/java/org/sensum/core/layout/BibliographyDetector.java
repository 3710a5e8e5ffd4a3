package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Whitespace;

/**
 * Detects reference lists by their content (initials, years, page ranges, few verbs), because the
 * heading is often missing or displaced in text extracted from print. The thresholds are lower
 * after a heading.
 */
final class BibliographyDetector {
  private static final int MAX_ENTRY_WORD_COUNT = 70;
  private static final Pattern HEADING =
      Pattern.compile(
          "(?iu)(?:#++ |[\\dIVX]{1,4}\\.? )?(?:references?(?: and notes| cited| list)?"
              + "|notes and references|(?:select(?:ed)? )?bibliogra(?:phy|phie|fia|fía)"
              + "|(?:literature|works) cited|further reading|external links"
              + "|literatur(?:verzeichnis)?|références(?: bibliographiques)?|refer[eê]ncias)[:.]?");
  private static final Pattern FIRST_ENTRY =
      Pattern.compile(
          "(?:References(?: and Notes)?|REFERENCES)\\s++(?=\\[?1[.\\]]?\\s|\\p{Lu}\\p{L}++,)"
              + "|REFERENCES$");
  private static final Set<String> PROSE_WORDS =
      Set.of(
          "is", "are", "was", "were", "be", "been", "has", "have", "had", "that", "which", "we",
          "We", "this", "This", "these", "These", "it", "It", "can", "not", "but", "he", "she",
          "they", "said", "will", "would", "also");

  private BibliographyDetector() {}

  static List<Span> classifyAll(List<Span> spans) {
    List<Span> marked = new ArrayList<>();
    boolean inList = false;
    int entriesBelowHeading = -1;
    for (Span span : splitAtHeadings(spans)) {
      if (span.matcher(HEADING).matches()) {
        inList = true;
        entriesBelowHeading = 0;
        marked.add(span.withKind(Kind.HEADING));
      } else if (span.isParagraph() && !inList && !mayContainYear(span)) {
        entriesBelowHeading = -1;
        marked.add(span);
      } else if (span.isParagraph()) {
        CitationCounts counts = CitationCounts.of(span);
        boolean isConfirmedList =
            entriesBelowHeading >= 2 && counts.wordCount() <= MAX_ENTRY_WORD_COUNT;
        inList =
            counts.isReferenceList()
                || (inList && (isConfirmedList || counts.isPossibleEntry(span)));
        entriesBelowHeading = inList && entriesBelowHeading >= 0 ? entriesBelowHeading + 1 : -1;
        marked.add(inList ? span.withKind(Kind.BIBLIOGRAPHY) : span);
      } else {
        inList &= span.kind() != Kind.HEADING;
        marked.add(span);
      }
    }
    return marked;
  }

  /** A reference list starts only at a paragraph with a year, so the others need no counts. */
  private static boolean mayContainYear(Span span) {
    String text = span.text();
    for (int i = span.begin() + 3; i < span.end(); i += 4) {
      // One of any four consecutive characters is sampled.
      if (Character.isDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static List<Span> splitAtHeadings(List<Span> spans) {
    List<Span> split = new ArrayList<>();
    for (Span span : spans) {
      Matcher heading =
          span.isParagraph() && (span.contains("References") || span.contains("REFERENCES"))
              ? span.matcher(FIRST_ENTRY)
              : null;
      if (heading != null && heading.find()) {
        split.add(span.sliceTo(heading.start()));
        split.add(span.sliceTo(heading.end()).sliceFrom(heading.start()));
        split.add(span.sliceFrom(heading.end()));
      } else {
        split.add(span);
      }
    }
    split.removeIf(Span::isEmpty);
    return split;
  }

  /** Token counts of a span, by citation feature. */
  private record CitationCounts(
      int wordCount, int initialsCount, int yearCount, int pageRangeCount, int proseWordCount) {
    static CitationCounts of(Span span) {
      String text = span.text();
      int wordCount = 0;
      int initialsCount = 0;
      int yearCount = 0;
      int pageRangeCount = 0;
      int proseWordCount = 0;
      int end = span.begin();
      while (end < span.end()) {
        int begin = end;
        while (end < span.end() && !Whitespace.isSpace(text.charAt(end))) {
          end++;
        }
        if (end > begin) {
          String word = text.substring(begin, end);
          wordCount++;
          if (PROSE_WORDS.contains(word)) {
            proseWordCount++;
          } else if (!Character.isLowerCase(word.charAt(0))) {
            initialsCount +=
                ".,;:".indexOf(word.charAt(word.length() - 1)) >= 0
                        && INITIALS.matcher(word).matches()
                    ? 1
                    : 0;
            boolean isNumeric =
                word.length() >= 4
                    && !(Character.isLetter(word.charAt(0)) && Character.isLetter(word.charAt(1)));
            yearCount += isNumeric && YEAR.matcher(word).lookingAt() ? 1 : 0;
            pageRangeCount += isNumeric && PAGE_RANGE.matcher(word).matches() ? 1 : 0;
          }
        }
        end++;
      }
      return new CitationCounts(
          wordCount, initialsCount, yearCount, pageRangeCount, proseWordCount);
    }

    private static final Pattern INITIALS =
        Pattern.compile(
            "(?!U\\.[SKN]\\.)(?:[\\p{L}'-]{2,30}+,)?(?:(?:-?\\p{Lu}\\.){1,3}+[,;:]?|\\p{Lu}{1,2}+[,:])");
    private static final Pattern YEAR =
        Pattern.compile("\\(?(?:1[89]|20)\\d\\d[a-z]?(?:[).,;:]|$)");
    private static final Pattern PAGE_RANGE =
        Pattern.compile("(?:[\\d();]{1,16}+:)?[A-Z]?\\d{1,5}+[-–±]{1,2}[A-Z]?\\d{1,5}+[.,]?");

    boolean isReferenceList() {
      int citationFeatureCount = initialsCount + yearCount + pageRangeCount;
      return initialsCount >= 2
          && yearCount >= 1
          && (pageRangeCount >= 1 || yearCount >= 3)
          && citationFeatureCount >= 0.1 * wordCount
          && proseWordCount
              <= (citationFeatureCount > 50 ? 0.4 : wordCount > MAX_ENTRY_WORD_COUNT ? 0.2 : 0.1)
                  * citationFeatureCount;
    }

    boolean isPossibleEntry(Span span) {
      int citationFeatureCount = initialsCount + yearCount + pageRangeCount;
      boolean hasCitationFeature =
          citationFeatureCount > 0
              || !span.endsSentence()
              || span.getCoveredText().contains("http");
      return wordCount <= MAX_ENTRY_WORD_COUNT
          ? proseWordCount <= (hasCitationFeature ? Math.max(1, citationFeatureCount) : 0)
          : citationFeatureCount >= 0.05 * wordCount && proseWordCount < citationFeatureCount;
    }
  }
}
