package org.sensum.io.read.office;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;

/** Assembles an HTML tree from the runs, paragraphs and tables of a word processor's format. */
final class HtmlAssembler {
  private static final int MIN_CLAUSE_WORDS = 10;
  private static final Pattern SENTENCE_END = Pattern.compile("[.;:][\"”’)]?$");

  private final Element notes;
  private Element container;
  private @Nullable Element paragraph;
  private @Nullable Element table;
  private @Nullable Element row;
  private @Nullable Element cell;

  HtmlAssembler() {
    this(new Element("div"), new Element("div"));
  }

  private HtmlAssembler(Element container, Element notes) {
    this.container = container;
    this.notes = notes;
  }

  /** Returns the tag for the paragraph style {@code styleName}, or null if it has no own tag. */
  static @Nullable String findTag(String styleName) {
    String name = styleName.toLowerCase(Locale.ROOT);
    return switch (name) {
      case "title" -> "h1";
      case "subtitle", "heading" -> "h2";
      case "caption", "image caption", "table caption" -> "figcaption";
      case "source code", "code", "html preformatted", "preformatted text" -> "pre";
      case "bibliography", "endnote bibliography", "bibliography 1", "author" -> "aside";
      case String _ when name.matches("heading ?\\d+") -> "h2";
      case String _ when name.matches("(?:toc|contents) ?(?:\\d+|heading)") -> "nav";
      default -> null;
    };
  }

  /** Appends a run. Adjacent superscript or subscript runs are merged. */
  void appendText(String text, RunFormat format) {
    if (format.omitted() || text.isEmpty()) {
      return;
    }
    Element target = openParagraph();
    if (format.baselineShift() != 0) {
      target = openInlineElement(target, format.baselineShift() > 0 ? "sup" : "sub");
    }
    if (format.illegible()) {
      target = openInlineElement(target, IllegibleText.TAG);
    }
    target.appendText(SymbolFonts.decode(text, format.font()));
  }

  void appendMathMl(Element math) {
    openParagraph().appendChild(math);
  }

  void appendLineBreak(RunFormat format) {
    if (!format.omitted()) {
      openParagraph().appendElement("br");
    }
  }

  /** Ends the current paragraph, as an element named {@code tag}. */
  void endParagraph(String tag) {
    if (paragraph != null) {
      // Contracts number their clauses with heading styles.
      boolean clause = tag.equals("h2") && isSentence(paragraph.text());
      paragraph.tagName(clause ? "p" : tag);
      if (tag.equals("h1") && paragraph.hasText()) {
        paragraph.addClass("title");
      }
    }
    paragraph = null;
  }

  /** Ends a paragraph of RTF or DOC, in which a table is a sequence of flagged paragraphs. */
  void endFlaggedParagraph(String tag, boolean inTable, boolean endsCell) {
    if (inTable) {
      table = table == null ? container.appendElement("table") : table;
      row = row == null ? table.appendElement("tr") : row;
      cell = cell == null ? row.appendElement("td") : cell;
      if (paragraph != null) {
        cell.appendChild(paragraph);
      }
    } else {
      table = null;
      endRow();
    }
    endParagraph(tag);
    cell = endsCell ? null : cell;
  }

  void endRow() {
    row = null;
    cell = null;
  }

  /** Places the output of {@code content} in a new block element named {@code tag}. */
  void appendBlock(String tag, Runnable content) {
    Element parent = container;
    container = parent.appendElement(tag);
    paragraph = null;
    content.run();
    paragraph = null;
    container = parent;
  }

  /** Returns an assembler whose output follows the current paragraph and does not interrupt it. */
  HtmlAssembler createTextBox() {
    return new HtmlAssembler(container.appendElement("div"), notes);
  }

  /** Returns an assembler whose output is back matter after the body. */
  HtmlAssembler createNote() {
    return new HtmlAssembler(notes.appendElement("aside"), notes);
  }

  /** Returns the body followed by the notes. */
  Element build() {
    return container.appendChild(notes);
  }

  private Element openParagraph() {
    if (paragraph == null) {
      paragraph = container.appendElement("p");
    }
    return paragraph;
  }

  private static Element openInlineElement(Element parent, String tag) {
    return parent.lastChild() instanceof Element last && last.nameIs(tag)
        ? last
        : parent.appendElement(tag);
  }

  private static boolean isSentence(String text) {
    return Whitespace.countWords(text) >= MIN_CLAUSE_WORDS && SENTENCE_END.matcher(text).find();
  }
}
