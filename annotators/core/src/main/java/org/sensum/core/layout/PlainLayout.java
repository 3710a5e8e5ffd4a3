package org.sensum.core.layout;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;

/** Layout analysis of plain text, in linear time. */
public final class PlainLayout {
  private static final double MIN_PROSE_RATIO = 0.1;
  private static final double MIN_SENTENCE_LOWERCASE_RATIO = 0.6;
  private static final int MIN_NOTE_WORD_COUNT = 5;

  private PlainLayout() {}

  /**
   * Splits a text into classified blocks.
   *
   * @param text plain text
   * @param markBackMatter whether to detect running headers, bibliographies and boilerplate
   * @return the blocks in text order, which cover every non-whitespace character
   */
  public static List<Block> of(String text, boolean markBackMatter) {
    List<Line> lines = LineClassifier.classifyAll(Line.parseLines(text));
    List<Span> spans =
        LineJoiner.join(markBackMatter ? RunningHeaderDetector.classifyAll(lines) : lines);
    if (markBackMatter) {
      spans = markBackMatter(spans);
    }
    boolean paginated = isPaginated(spans);
    spans = BlockClassifier.classifyAll(InterruptedSentences.join(spans), paginated);
    return toBlocks(
        paginated
            ? InterruptedSentences.markFragments(spans)
            : promoteNotesToParagraphs(promoteSentenceLines(spans, lines)));
  }

  /**
   * Reclassifies the paragraphs of a structured format, because authors also format headings,
   * captions and references as paragraphs.
   *
   * @param paginated whether the text was extracted from pages
   */
  static List<Block> reclassifyBlocks(String text, List<Block> blocks, boolean paginated) {
    List<Span> spans =
        blocks.stream().map(b -> new Span(text, b.kind(), b.begin(), b.end())).toList();
    spans = BlockClassifier.classifyAll(markBackMatter(spans), paginated);
    spans = promoteNotesToParagraphs(spans);
    return toBlocks(paginated ? InterruptedSentences.markFragments(spans) : spans);
  }

  /**
   * Tests for a figure or table caption.
   *
   * @param text a block or sentence
   * @return whether {@code text} starts with a caption label such as "Figure 2."
   */
  public static boolean isCaption(String text) {
    return BlockClassifier.isCaption(Span.trim(text, Kind.PARAGRAPH, 0, text.length()));
  }

  /** Splits {@code text} into blocks using line-level features only. */
  static List<Block> splitIntoLineBlocks(String text) {
    return toBlocks(LineJoiner.join(LineClassifier.classifyAll(Line.parseLines(text))));
  }

  private static List<Span> markBackMatter(List<Span> spans) {
    return BoilerplateDetector.classifyAll(
        BibliographyDetector.classifyAll(BoilerplateDetector.splitAtAcknowledgements(spans)));
  }

  /** Paginated text has running headers or a bibliography, and interrupted paragraphs. */
  private static boolean isPaginated(List<Span> spans) {
    int printArtifactCount = 0;
    int interruptedCount = 0;
    int paragraphCount = 0;
    for (Span span : spans) {
      printArtifactCount +=
          span.kind() == Kind.RUNNING_HEAD || span.kind() == Kind.BIBLIOGRAPHY ? 1 : 0;
      if (span.isParagraph() && span.length() > 200) {
        paragraphCount++;
        interruptedCount += span.startsInLowerCase() ? 1 : 0;
      }
    }
    return printArtifactCount > 0
        && interruptedCount > 0
        && interruptedCount < 0.9 * paragraphCount;
  }

  /**
   * Treats unterminated lines as paragraphs if there is almost no prose, as in notes and subtitles.
   */
  private static List<Span> promoteNotesToParagraphs(List<Span> spans) {
    return promoteIfLittleProse(
        promoteIfLittleProse(spans, PlainLayout::isPreformattedProse), PlainLayout::isNote);
  }

  private static List<Span> promoteIfLittleProse(List<Span> spans, Predicate<Span> isPromotable) {
    int proseLength =
        spans.stream().filter(span -> span.kind().isProse()).mapToInt(Span::length).sum();
    int promotableLength = spans.stream().filter(isPromotable).mapToInt(Span::length).sum();
    return proseLength >= MIN_PROSE_RATIO * promotableLength
        ? spans
        : spans.stream()
            .map(span ->
                isPromotable.test(span)
                    ? span.withKind(span.kind().isListItem() ? Kind.LIST_ITEM : Kind.PARAGRAPH)
                    : span)
            .toList();
  }

  /** Treats {@link SentenceLines} as paragraphs, unless they are short or in title case. */
  private static List<Span> promoteSentenceLines(List<Span> spans, List<Line> lines) {
    BitSet lineBegins = new BitSet();
    SentenceLines.findAll(lines).stream().forEach(i -> lineBegins.set(lines.get(i).span().begin()));
    return spans.stream()
        .map(span ->
            lineBegins.get(span.begin())
                    && isNote(span)
                    && TokenStatistics.of(span).getLowercaseRatio() >= MIN_SENTENCE_LOWERCASE_RATIO
                ? span.withKind(Kind.PARAGRAPH)
                : span)
        .toList();
  }

  /** Matches sentences in a code block, such as a licence that is pasted into Markdown. */
  private static boolean isPreformattedProse(Span span) {
    // A code block has lost its blank lines.
    return span.kind() == Kind.CODE
        && PreformattedText.isProse(span.getCoveredText().replace(".\n", ".\n\n"));
  }

  private static boolean isNote(Span span) {
    return (span.kind() == Kind.HEADING
            || span.kind() == Kind.FRAGMENT
            || span.kind() == Kind.LIST_FRAGMENT)
        && span.countWords() >= MIN_NOTE_WORD_COUNT;
  }

  private static List<Block> toBlocks(List<Span> spans) {
    return spans.stream().map(Span::toBlock).toList();
  }
}
