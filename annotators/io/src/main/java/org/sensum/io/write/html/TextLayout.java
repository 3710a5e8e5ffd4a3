package org.sensum.io.write.html;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sensum.core.text.Whitespace;
import org.sensum.engines.cas.Passage;
import org.sensum.engines.cas.Passage.Role;
import org.sensum.engines.cas.TaskView;
import org.sensum.io.write.html.MarkedText.Segment;
import org.sensum.io.write.html.SentenceEvidence.Line;
import org.sensum.type.Aside;

/** Arranges a document's sentences as paragraphs, headings, lists, tables and preformatted text. */
final class TextLayout {
  private static final Pattern CELL_SEPARATOR = Pattern.compile("(?:^| )\\|(?= |$)");

  /** How a block is displayed. */
  enum Style {
    PARAGRAPH,
    HEADING,
    ASIDE,
    LIST,
    TABLE,
    PREFORMATTED
  }

  /** Consecutive blocks of one style, such as the items of a list. */
  record Group(Style style, List<Block> blocks) {
    /** Lets a template test the style, as in {@code is.TABLE}. */
    Map<String, Boolean> is() {
      Map<String, Boolean> flags = new HashMap<>();
      for (Style other : Style.values()) {
        flags.put(other.name(), other == style);
      }
      return flags;
    }
  }

  /** A block. Only a table row has more than one cell. */
  record Block(List<Cell> cells) {}

  record Cell(List<Part> parts) {}

  /**
   * The part of a sentence that lies in one cell.
   *
   * @param prefix the whitespace before it
   * @param isFirst whether the sentence begins here
   */
  record Part(String prefix, Line line, boolean isFirst, List<Segment> segments) {}

  private final String text;
  private final SentenceEvidence evidence;
  private final Map<Integer, Div> divsByBegin = new HashMap<>();

  TextLayout(TaskView view, SentenceEvidence evidence) {
    this.text = view.jcas().getDocumentText();
    this.evidence = evidence;
    view.jcas().select(Paragraph.class).forEach(div -> divsByBegin.put(div.getBegin(), div));
    view.jcas().select(Aside.class).forEach(div -> divsByBegin.put(div.getBegin(), div));
  }

  /** Lays out the {@code passages} of one document. Documents must be passed in text order. */
  List<Group> createGroups(List<Passage> passages) {
    List<List<Passage>> blocks = new ArrayList<>();
    for (Passage passage : passages) {
      if (blocks.isEmpty() || blocks.getLast().getFirst().block() != passage.block()) {
        blocks.add(new ArrayList<>());
      }
      blocks.getLast().add(passage);
    }
    List<Group> groups = new ArrayList<>();
    for (List<Passage> block : blocks) {
      Style style = getStyle(block.getFirst());
      if (groups.isEmpty() || groups.getLast().style() != style) {
        groups.add(new Group(style, new ArrayList<>()));
      }
      groups.getLast().blocks().add(createBlock(block, style));
    }
    return groups;
  }

  /** Returns the style of the block that contains {@code passage}. */
  Style getStyle(Passage passage) {
    if (passage.role() == Role.HEADING) {
      return Style.HEADING;
    }
    Div div = divsByBegin.get(passage.block());
    Style defaultStyle = passage.role() == Role.ASIDE ? Style.ASIDE : Style.PARAGRAPH;
    if (div == null || div.getDivType() == null) {
      return defaultStyle;
    }
    return switch (div.getDivType()) {
      case "list_item" -> Style.LIST;
      case "code" -> Style.PREFORMATTED;
      // In plain text, a table is one block whose columns are aligned with spaces.
      case "table" -> div.getCoveredText().contains("\n") ? Style.PREFORMATTED : Style.TABLE;
      default -> defaultStyle;
    };
  }

  private Block createBlock(List<Passage> passages, Style style) {
    if (style == Style.TABLE) {
      return createRow(passages);
    }
    boolean isPreformatted = style == Style.PREFORMATTED;
    List<Part> parts = new ArrayList<>();
    int offset = isPreformatted ? findIndentBegin(passages.getFirst()) : 0;
    for (Passage passage : passages) {
      String prefix =
          isPreformatted
              ? Whitespace.normalizePreformatted(
                  text.substring(offset, passage.sentence().getBegin()))
              : " ";
      Line line =
          evidence.describeSentence(
              passage,
              isPreformatted
                  ? Whitespace.normalizePreformatted(passage.sentence().getCoveredText())
                  : passage.text());
      parts.add(new Part(prefix, line, true, line.content().getSegments()));
      offset = passage.sentence().getEnd();
    }
    return new Block(List.of(new Cell(parts)));
  }

  private Block createRow(List<Passage> passages) {
    List<Cell> cells = new ArrayList<>(List.of(new Cell(new ArrayList<>())));
    for (Passage passage : passages) {
      Line line = evidence.describeSentence(passage, passage.text());
      String sentence = line.content().text();
      Matcher separator = CELL_SEPARATOR.matcher(sentence);
      boolean isFirst = true;
      int begin = 0;
      while (true) {
        boolean isLast = !separator.find();
        int end = isLast ? sentence.length() : separator.start();
        if (begin < end || (isLast && isFirst)) {
          List<Segment> segments = line.content().getSegments(Math.min(begin, end), end);
          cells.getLast().parts().add(new Part(" ", line, isFirst, segments));
          isFirst = false;
        }
        if (isLast) {
          break;
        }
        cells.add(new Cell(new ArrayList<>()));
        begin = separator.end() + 1;
      }
    }
    return new Block(cells);
  }

  /** Returns the offset of the spaces and tabs before {@code passage}. */
  private int findIndentBegin(Passage passage) {
    int offset = passage.sentence().getBegin();
    while (offset > 0 && (text.charAt(offset - 1) == ' ' || text.charAt(offset - 1) == '\t')) {
      offset--;
    }
    return offset;
  }
}
