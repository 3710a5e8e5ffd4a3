package org.sensum.io.read.pdf;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.sensum.core.layout.UnreadableSentences.REPLACEMENT_CHARACTER;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Calendar;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.layout.PlainLayout;
import org.sensum.core.layout.SentenceBoundaries;
import org.sensum.core.layout.UnreadableSentences;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.Limits;
import org.sensum.io.read.pdf.GlyphExtractor.PageContent;
import org.sensum.io.read.pdf.ParagraphAssembler.Segment;

/** Converts one open PDF file to a task, with notices for the pages that cannot be read. */
final class PdfReader {
  private static final int MIN_LETTERS_PER_PAGE = 100;
  private static final int MIN_METADATA_TITLE_LETTERS = 12;

  private final PDDocument pdf;
  private final List<TextLine> lines = new ArrayList<>();
  private final Limits.TextCounter textCounter = new Limits.TextCounter();
  private final Map<PageDefect, BitSet> defects = new EnumMap<>(PageDefect.class);

  PdfReader(PDDocument pdf) {
    this.pdf = pdf;
  }

  Task readTask(String id) throws IOException {
    new GlyphExtractor(this::addPage).extractPages(pdf);
    Set<TextLine> headers = HeaderFooterFilter.findHeadersAndFooters(lines);
    List<TextLine> body = lines.stream().filter(line -> !headers.contains(line)).toList();
    Typography typography = Typography.of(body);
    List<TextBlock> blocks = new ArrayList<>();
    for (List<TextLine> page :
        body.stream().collect(groupingBy(TextLine::page, TreeMap::new, toList())).values()) {
      if (hasReadableText(page)) {
        getPages(PageDefect.SCANNED).clear(page.getFirst().page());
      }
      blocks.addAll(TableDetector.groupLinesAndTables(page, typography));
    }
    BitSet unreadablePages = new BitSet();
    defects.values().forEach(unreadablePages::or);
    DocumentBuilder builder = new DocumentBuilder();
    Dehyphenator dehyphenator = new Dehyphenator(blocks);
    ParagraphAssembler.assembleSegments(blocks, typography, unreadablePages)
        .forEach(segment -> addSegment(segment, dehyphenator, builder));
    String title = extractTitle(pdf.getDocumentInformation().getTitle(), lines, blocks, typography);
    Document document = builder.build(id, title, extractDate(pdf), null);
    checkReadable(document);
    List<String> notices = new ArrayList<>();
    defects.forEach((defect, pages) -> {
      if (!pages.isEmpty()) {
        notices.add(defect.formatNotice(pages.stream().boxed().toList()));
      }
    });
    List<String> labels = PageLabels.extractLabels(pdf, List.copyOf(headers));
    return Task.of(document.withPageLabels(labels)).withNotices(notices);
  }

  private void addPage(PageContent page) {
    List<Glyph> glyphs = page.glyphs();
    long unmappedCount =
        glyphs.stream().filter(glyph -> glyph.text().charAt(0) == REPLACEMENT_CHARACTER).count();
    boolean unmapped = 2 * unmappedCount > glyphs.size();
    getPages(PageDefect.UNMAPPED_GLYPHS).set(page.number(), unmapped);
    getPages(PageDefect.CORRUPT).set(page.number(), page.corrupt());
    // A candidate only: it is cleared if the page has text other than headers and footers.
    getPages(PageDefect.SCANNED).set(page.number(), page.hasLargeGraphics() && !unmapped);
    for (TextLine line : LineBuilder.buildLines(page.number(), glyphs)) {
      textCounter.addText(line.text());
      lines.add(line);
    }
  }

  private BitSet getPages(PageDefect defect) {
    return defects.computeIfAbsent(defect, _ -> new BitSet());
  }

  /** A scan may have a line of real text on each page, such as a library's stamp. */
  private static boolean hasReadableText(List<TextLine> page) {
    return page.stream().mapToInt(line -> extractLetters(line.text()).length()).sum()
            >= MIN_LETTERS_PER_PAGE
        || page.stream()
            .anyMatch(line ->
                (line.endsSentence() && !line.inMargin()) || PlainLayout.isCaption(line.text()));
  }

  private void addSegment(Segment segment, Dehyphenator dehyphenator, DocumentBuilder builder) {
    StringBuilder text = new StringBuilder();
    TreeMap<Integer, Integer> pagesByOffset = new TreeMap<>();
    for (TextLine line : segment.lines()) {
      if (segment.kind() != Kind.CODE) {
        dehyphenator.prepareJoin(text, line.text());
      } else if (!text.isEmpty()) {
        text.append(' ');
      }
      boolean startsItem = segment.kind() == Kind.LIST_ITEM && pagesByOffset.isEmpty();
      pagesByOffset.put(text.length(), line.page());
      text.append(startsItem ? line.removeListMarker() : line.text());
      if (line.text().indexOf(REPLACEMENT_CHARACTER) >= 0 && segment.kind() != Kind.FRAGMENT) {
        getPages(PageDefect.UNMAPPED_GLYPHS).set(line.page());
      }
    }
    for (Block range : UnreadableSentences.findReadableRanges(segment.kind(), text.toString())) {
      Map<Integer, Integer> pageOffsets = new TreeMap<>();
      pagesByOffset
          .subMap(pagesByOffset.floorKey(range.begin()), range.end())
          .forEach(
              (offset, page) -> pageOffsets.putIfAbsent(page, Math.max(0, offset - range.begin())));
      builder.addPaginatedBlock(
          range.kind(), text.substring(range.begin(), range.end()), pageOffsets);
    }
  }

  /** Rejects a file that has no sentence, if most of its pages have the same defect. */
  private void checkReadable(Document document) {
    String text = document.text();
    if (document.blocks().stream()
        .anyMatch(
            block -> SentenceBoundaries.endsWithTerminator(text, block.begin(), block.end()))) {
      return;
    }
    boolean garbled =
        text.length() > MIN_LETTERS_PER_PAGE && extractLetters(text).length() < 0.1 * text.length();
    if (isOnMostPages(PageDefect.SCANNED)) {
      throw new SensumException("scanned PDF file: it has images and no text; run OCR on it first");
    }
    if (garbled || isOnMostPages(PageDefect.UNMAPPED_GLYPHS)) {
      throw new SensumException(
          "unreadable PDF file: its fonts have no Unicode mapping; run OCR on it first");
    }
    if (isOnMostPages(PageDefect.CORRUPT)) {
      throw new SensumException("invalid or truncated PDF file");
    }
  }

  private boolean isOnMostPages(PageDefect defect) {
    return 2 * getPages(defect).cardinality() > pdf.getNumberOfPages();
  }

  /**
   * The metadata title is often a file name, so it is used only if the first two pages contain it.
   */
  private static @Nullable String extractTitle(
      @Nullable String metadataTitle,
      List<TextLine> lines,
      List<TextBlock> blocks,
      Typography typography) {
    StringBuilder leadingText = new StringBuilder();
    lines.stream()
        .takeWhile(line -> line.page() <= 2)
        .forEach(line -> leadingText.append(line.text()));
    if (metadataTitle != null
        && extractLetters(metadataTitle).length() >= MIN_METADATA_TITLE_LETTERS
        && extractLetters(leadingText.toString()).contains(extractLetters(metadataTitle))) {
      return metadataTitle;
    }
    TextBlock largest = null;
    for (TextBlock block : blocks) {
      int wordCount = Whitespace.countWords(block.text());
      boolean isCandidate =
          block.getFirstLine().page() == 1
              && wordCount >= 2
              && wordCount <= 40
              && block.text().indexOf(REPLACEMENT_CHARACTER) < 0
              && typography.isLarge(block);
      if (isCandidate && (largest == null || block.size() > largest.size())) {
        largest = block;
      }
    }
    return largest == null ? null : largest.text();
  }

  private static String extractLetters(String text) {
    return text.replaceAll("\\P{L}++", "").toLowerCase(Locale.ROOT);
  }

  private static @Nullable String extractDate(PDDocument pdf) {
    Calendar created = pdf.getDocumentInformation().getCreationDate();
    return created == null
        ? null
        : LocalDate.ofInstant(created.toInstant(), created.getTimeZone().toZoneId()).toString();
  }
}
