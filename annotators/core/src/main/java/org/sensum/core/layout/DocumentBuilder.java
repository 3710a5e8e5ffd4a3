package org.sensum.core.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sensum.core.task.Block;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.task.Document;
import org.sensum.core.text.Whitespace;

/**
 * Builds a document from the blocks that a parser extracts. Captions, code, table rows and back
 * matter stay in the text, marked with their type.
 */
public final class DocumentBuilder {
  private static final String SEPARATOR = "\n\n";

  private final StringBuilder text = new StringBuilder();
  private final List<Block> blocks = new ArrayList<>();
  private final List<PageBreak> pageBreaks = new ArrayList<>();
  private int proseLength;

  /** Whether the blocks were inferred from a page layout, as in PDF. */
  private boolean paginated;

  /** The text from {@code offset} onwards is on {@code page}. */
  private record PageBreak(int offset, int page) {}

  /**
   * Adds a block with normalized whitespace. A blank block is skipped.
   *
   * @param kind the block type
   * @param content the block text
   */
  public void add(Kind kind, String content) {
    append(kind, Whitespace.normalizeWhitespace(removeBreakHints(content)));
  }

  /**
   * Adds a code block with its line breaks and indentation. Blank lines are removed, because they
   * would split the block into several sentences.
   *
   * @param content the code
   */
  public void addCode(String content) {
    List<String> lines =
        Whitespace.normalizePreformatted(removeBreakHints(content))
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    append(Kind.CODE, String.join("\n", lines).stripIndent().strip());
  }

  /** Removes soft hyphens and zero-width spaces. */
  private static String removeBreakHints(String content) {
    return content.replace("\u00ad", "").replace("\u200b", "");
  }

  /**
   * Adds a table row as one block. A row of blank cells is skipped.
   *
   * @param cells the text of each cell, in column order
   */
  public void addTableRow(List<String> cells) {
    if (!cells.stream().allMatch(cell -> Whitespace.normalizeWhitespace(cell).isEmpty())) {
      add(Kind.TABLE, String.join(" | ", cells));
    }
  }

  /**
   * Adds plain text, split into blocks by its line breaks.
   *
   * @param content text without markup
   */
  public void addPlainText(String content) {
    for (Block block : PlainLayout.splitIntoLineBlocks(content)) {
      add(block.kind(), content.substring(block.begin(), block.end()));
    }
  }

  /**
   * Adds a block of a paginated document, without normalization.
   *
   * @param kind the block type
   * @param content the block text
   * @param pageOffsets the start offset in {@code content} of each page number, in page order
   */
  public void addPaginatedBlock(Kind kind, String content, Map<Integer, Integer> pageOffsets) {
    paginated = true;
    pageOffsets.forEach(
        (page, offset) -> pageBreaks.add(new PageBreak(text.length() + offset, page)));
    append(kind, content);
  }

  /**
   * Starts a page or slide of a structured format.
   *
   * @param page the number of the page that the next blocks are on, from 1
   */
  public void startPage(int page) {
    pageBreaks.add(new PageBreak(text.length(), page));
  }

  /**
   * Measures the prose that has been added.
   *
   * @return the total character count of the paragraphs and list items
   */
  public int getProseLength() {
    return proseLength;
  }

  /**
   * Classifies the blocks and builds the document.
   *
   * @param id the document ID
   * @param title the title; blank is treated as null
   * @param date the date in ISO 8601 format
   * @param url the source URL
   * @return the document with its blocks and page offsets
   */
  public Document build(
      String id, @Nullable String title, @Nullable String date, @Nullable String url) {
    String normalizedTitle = title == null ? "" : Whitespace.normalizeWhitespace(title);
    Document source =
        new Document(
            id, normalizedTitle.isEmpty() ? null : normalizedTitle, date, url, text.toString());
    return assemble(source, filterContentBlocks(reclassifyBlocks(source.text())));
  }

  /**
   * Classifies list items as paragraphs, to detect prose and back matter, and then retypes them.
   */
  private List<Block> reclassifyBlocks(String content) {
    List<Block> unmarked =
        blocks.stream()
            .map(b -> b.kind().isListItem() ? new Block(Kind.PARAGRAPH, b.begin(), b.end()) : b)
            .toList();
    List<Block> output = new ArrayList<>();
    int index = 0;
    for (Block block : PlainLayout.reclassifyBlocks(content, unmarked, paginated)) {
      while (blocks.get(index).end() < block.begin()) {
        index++;
      }
      Kind declaredKind = blocks.get(index).kind();
      Kind kind = block.kind();
      if (declaredKind.isListItem() && !isBackMatter(block)) {
        kind = kind.isProse() ? Kind.LIST_ITEM : Kind.LIST_FRAGMENT;
      } else if (declaredKind == Kind.HEADING && kind == Kind.FRAGMENT && !paginated) {
        kind = Kind.HEADING;
      }
      output.add(new Block(kind, block.begin(), block.end()));
    }
    return output;
  }

  /**
   * Removes the back matter from a document, for uses that must not depend on it.
   *
   * @param document any document
   * @return a copy without back matter and pages, or {@code document} if it has no back matter
   */
  public static Document removeBackMatter(Document document) {
    List<Block> body = document.blocks().stream().filter(block -> !isBackMatter(block)).toList();
    return body.equals(document.blocks())
        ? document
        : new DocumentBuilder().assemble(document, body);
  }

  private Document assemble(Document source, List<Block> sourceBlocks) {
    StringBuilder output = new StringBuilder();
    List<Block> outputBlocks = new ArrayList<>();
    List<Integer> pageStarts = new ArrayList<>();
    int breakIndex = 0;
    int previousEnd = 0;
    for (Block block : sourceBlocks) {
      if (!output.isEmpty()) {
        output.append(block.begin() - previousEnd < SEPARATOR.length() ? " " : SEPARATOR);
      }
      int begin = output.length();
      output.append(source.text(), block.begin(), block.end());
      outputBlocks.add(new Block(block.kind(), begin, output.length()));
      previousEnd = block.end();
      while (breakIndex + 1 < pageBreaks.size()
          && pageBreaks.get(breakIndex + 1).offset() <= block.begin()) {
        breakIndex++;
      }
      for (int i = breakIndex;
          i < pageBreaks.size() && pageBreaks.get(i).offset() < block.end();
          i++) {
        while (pageStarts.size() < pageBreaks.get(i).page()) {
          pageStarts.add(begin + Math.max(0, pageBreaks.get(i).offset() - block.begin()));
        }
      }
    }
    return new Document(
        source.id(),
        source.title(),
        source.date(),
        source.url(),
        output.toString(),
        outputBlocks,
        pageStarts);
  }

  private void append(Kind kind, String content) {
    if (!content.isEmpty()) {
      blocks.add(new Block(kind, text.length(), text.length() + content.length()));
      text.append(content).append(SEPARATOR);
      proseLength += kind.isProse() ? content.length() : 0;
    }
  }

  /**
   * Selects the blocks of the result. In a paginated document a fragment is a label or table cell,
   * not a list item, and is omitted unless it is a lead-in that ends with a colon. A heading takes
   * the type of the back matter that follows it. Back matter is retained only if the document has a
   * paragraph.
   */
  private List<Block> filterContentBlocks(List<Block> candidates) {
    int end = candidates.size();
    while (end > 0 && !candidates.get(end - 1).kind().isProse()) {
      end--;
    }
    boolean includeFragments = !paginated || end == 0;
    List<Block> output = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      Block block = candidates.get(i);
      Kind kind = block.kind();
      if (kind == Kind.HEADING
          && i > 0
          && i + 1 < candidates.size()
          && isBackMatter(candidates.get(i + 1))) {
        block = new Block(candidates.get(i + 1).kind(), block.begin(), block.end());
      }
      boolean included =
          switch (block.kind()) {
            case PARAGRAPH, LIST_ITEM, LIST_FRAGMENT, CAPTION, CODE, TABLE -> true;
            case BIBLIOGRAPHY, BOILERPLATE -> end > 0;
            case HEADING -> i < end || includeFragments;
            case FRAGMENT -> includeFragments || text.charAt(block.end() - 1) == ':';
            case RUNNING_HEAD -> false;
          };
      if (included) {
        output.add(block);
      }
    }
    return output;
  }

  private static boolean isBackMatter(Block block) {
    return block.kind() == Kind.BIBLIOGRAPHY || block.kind() == Kind.BOILERPLATE;
  }
}
