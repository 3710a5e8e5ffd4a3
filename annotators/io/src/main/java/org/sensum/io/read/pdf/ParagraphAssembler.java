package org.sensum.io.read.pdf;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.text.Whitespace;

/** Classifies blocks, and joins the paragraphs that continue across columns and pages. */
final class ParagraphAssembler {
  private static final int MAX_HEADING_WORDS = 25;
  private static final int MIN_SMALL_FONT_PROSE_WORDS = 35;
  private static final int MAX_SKIPPED_PARAGRAPHS = 8;
  private static final int MIN_SENTENCE_WORDS = 8;
  private static final float MIN_BOX_FONT_POINTS = 7.5f;
  private static final Pattern FOOTNOTE_MARKER =
      Pattern.compile("[*∗†‡§¶\\^]|[⁰¹²³⁴-⁹ᵃᵇᶜᵈ]++(?!\\p{Lu}\\p{Ll}?\\b(?<!A|I|In|It|We|As|To))");
  private static final Pattern DOT_LEADER = Pattern.compile("(?:\\. ?){8}");
  private static final Pattern ABBREVIATION = Pattern.compile("\\b\\p{L}{1,3}\\.$");

  private final Typography typography;
  private final BitSet unreadablePages;
  private final List<Segment> segments = new ArrayList<>();

  /** The lines of one output block. */
  record Segment(Kind kind, List<TextLine> lines) {
    TextLine getLastLine() {
      return lines.getLast();
    }
  }

  private ParagraphAssembler(Typography typography, BitSet unreadablePages) {
    this.typography = typography;
    this.unreadablePages = unreadablePages;
  }

  /** Returns the segments in reading order. None continues across {@code unreadablePages}. */
  static List<Segment> assembleSegments(
      List<TextBlock> blocks, Typography typography, BitSet unreadablePages) {
    ParagraphAssembler assembler = new ParagraphAssembler(typography, unreadablePages);
    blocks.stream()
        .collect(groupingBy(block -> block.getFirstLine().page(), TreeMap::new, toList()))
        .values()
        .forEach(assembler::addPage);
    return assembler.segments;
  }

  private void addPage(List<TextBlock> blocks) {
    TextBlock caption = null;
    for (TextBlock block : ReadingOrder.sortBlocks(blocks)) {
      Kind kind = classifyBlock(block, caption);
      if (kind != Kind.FRAGMENT && kind != Kind.TABLE) {
        caption = kind == Kind.CAPTION ? block : null;
      }
      switch (kind) {
        case PARAGRAPH -> block.splitParagraphs().forEach(this::addParagraph);
        case TABLE -> block.lines().forEach(row -> segments.add(new Segment(kind, List.of(row))));
        default -> segments.add(new Segment(kind, block.lines()));
      }
    }
  }

  private Kind classifyBlock(TextBlock block, @Nullable TextBlock caption) {
    String text = block.text();
    int wordCount = Whitespace.countWords(text);
    TextLine first = block.getFirstLine();
    boolean continuation = first.startsWithLowerCase() && block.getLastLine().endsSentence();
    boolean sentence = block.getLastLine().text().endsWith(".") && wordCount > MIN_SENTENCE_WORDS;
    if (block.isTable()) {
      return Kind.TABLE;
    }
    if (PlainLayout.isCaption(text)) {
      return Kind.CAPTION;
    }
    if (DOT_LEADER.matcher(text).find()) {
      return Kind.FRAGMENT;
    }
    if (typography.isCode(block)) {
      return Kind.CODE;
    }
    if (first.startsWithBullet()) {
      return Kind.PARAGRAPH;
    }
    if (FOOTNOTE_MARKER.matcher(text).lookingAt() && !continuation) {
      return Kind.FRAGMENT;
    }
    if (typography.isSmall(block)) {
      if (caption != null && block.size() <= 1.06 * caption.size() && typography.isSmall(caption)) {
        return wordCount > 3 ? Kind.CAPTION : Kind.FRAGMENT;
      }
      boolean footnote =
          Character.isDigit(text.charAt(0))
              || block.size() < Math.min(0.75 * typography.size(), MIN_BOX_FONT_POINTS);
      boolean prose = wordCount >= MIN_SMALL_FONT_PROSE_WORDS || (sentence && !first.inMargin());
      return prose && !footnote ? Kind.PARAGRAPH : Kind.FRAGMENT;
    }
    boolean emphasized =
        typography.isLarge(block) || block.lines().stream().allMatch(TextLine::bold);
    if (emphasized && wordCount <= MAX_HEADING_WORDS && !sentence && !continuation) {
      return text.chars().filter(Character::isLetter).count() > 2 ? Kind.HEADING : Kind.FRAGMENT;
    }
    return Kind.PARAGRAPH;
  }

  private void addParagraph(TextBlock paragraph) {
    TextLine first = paragraph.getFirstLine();
    boolean unmarkedItem = isUnmarkedListItem(paragraph);
    boolean listItem =
        first.startsWithBullet()
            || (first.startsWithListMarker() && !typography.isSmall(paragraph))
            || unmarkedItem;
    Segment unfinished =
        first.startsWithBullet() || unmarkedItem ? null : findContinuedParagraph(paragraph);
    if (unfinished == null
        || (listItem && unfinished.kind() == Kind.LIST_ITEM && first.startsWithListMarker())) {
      segments.add(
          new Segment(
              listItem ? Kind.LIST_ITEM : Kind.PARAGRAPH, new ArrayList<>(paragraph.lines())));
    } else {
      unfinished.lines().addAll(paragraph.lines());
    }
  }

  /** Browsers draw bullets as shapes, so an indented paragraph after a colon is a list item. */
  private boolean isUnmarkedListItem(TextBlock paragraph) {
    if (segments.isEmpty()) {
      return false;
    }
    Segment previous = segments.getLast();
    TextLine last = previous.getLastLine();
    float indent = (paragraph.left() - last.left()) / paragraph.size();
    return last.page() == paragraph.getFirstLine().page()
        && (previous.kind() == Kind.LIST_ITEM
            ? Math.abs(indent) < 0.1 && !previous.lines().getFirst().startsWithListMarker()
            : last.text().endsWith(":") && indent > 2 && indent < 4);
  }

  /** Finds the paragraph in an earlier column or page that {@code paragraph} continues. */
  private @Nullable Segment findContinuedParagraph(TextBlock paragraph) {
    TextLine first = paragraph.getFirstLine();
    if (paragraph.lines().size() == 1
        && !first.endsSentence()
        && !(first.isLong() && first.startsWithLowerCase())) {
      return null;
    }
    int skippedCount = 0;
    boolean skippedCaption = false;
    boolean skippedBodyText = false;
    boolean skippedCode = false;
    for (int i = segments.size() - 1; i >= 0 && skippedCount < MAX_SKIPPED_PARAGRAPHS; i--) {
      Segment segment = segments.get(i);
      TextLine last = segment.getLastLine();
      if (last.page() < first.page() - 3
          || !unreadablePages.get(last.page(), first.page()).isEmpty()
          || (segment.kind() == Kind.HEADING && !first.startsWithLowerCase())) {
        return null;
      }
      boolean prose =
          segment.kind().isProse()
              && (segment.lines().size() > 1 || last.endsSentence() || last.isLong());
      boolean sameSize = Typography.isSameSize(last.size(), first.size());
      if (prose && sameSize) {
        boolean inLaterColumn = last.page() < first.page() || first.baseline() < last.baseline();
        if (isContinuation(segment, first, inLaterColumn)) {
          // Code or a formula between the two parts belongs to the sentence; a float does not.
          boolean interrupted =
              !skippedCaption && (skippedCode || (skippedBodyText && !inLaterColumn));
          return interrupted ? null : segment;
        }
        if (!first.startsWithLowerCase()) {
          return null;
        }
      }
      skippedCaption |= segment.kind() == Kind.CAPTION;
      skippedCode |= segment.kind() == Kind.CODE && !last.inMargin();
      skippedBodyText |= sameSize && !last.inMargin();
      skippedCount += prose && sameSize ? 1 : 0;
    }
    return null;
  }

  /** A paragraph continues only if its last line was wrapped, and so is not much shorter. */
  private static boolean isContinuation(Segment segment, TextLine next, boolean inLaterColumn) {
    TextLine last = segment.getLastLine();
    TextLine previous = segment.lines().get(Math.max(0, segment.lines().size() - 2));
    float widthRatio = (last.right() - last.left()) / (previous.right() - previous.left());
    boolean leadIn = last.text().endsWith(":");
    if (!next.startsWithLowerCase()) {
      return widthRatio > 0.7 && inLaterColumn && !last.endsSentence() && !leadIn;
    }
    return widthRatio > 0.5
        && !next.startsWithListMarker()
        && (inLaterColumn || !leadIn)
        && (!last.endsSentence() || ABBREVIATION.matcher(last.text()).find());
  }
}
