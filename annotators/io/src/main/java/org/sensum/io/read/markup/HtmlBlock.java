package org.sensum.io.read.markup;

import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Block.Kind;

/**
 * The text between two block boundaries of an HTML document. Blocks are kept or removed whole, so
 * that boilerplate removal cannot cut a sentence.
 *
 * @param kind the type that the markup declares
 * @param text the text, with a line feed for each explicit line break
 * @param owner the lowest element that contains all of {@code text}
 * @param length the number of non-whitespace characters; an ideograph counts as three
 * @param linkLength the part of {@code length} that is link text
 */
record HtmlBlock(Kind kind, String text, Element owner, int length, int linkLength) {
  private static final int MIN_UNTERMINATED_PROSE_LENGTH = 120;

  /** A longer link is the result of a missing end tag. */
  private static final int MAX_LINK_LENGTH = 400;

  /** The length of a label such as "Read more:". */
  private static final int MAX_LINK_LABEL_LENGTH = 12;

  private static final Pattern SENTENCE_END =
      Pattern.compile("[.!?…。！？؟।։][\\p{Pf}\\p{Pi}\\p{Pe}\"']*+\\s*+$");
  private static final Pattern LINE_BREAK_BEFORE_SENTENCE = Pattern.compile("\n(?! *+\\p{Ll})");

  static boolean endsSentence(CharSequence text) {
    return SENTENCE_END.matcher(text).region(Math.max(0, text.length() - 8), text.length()).find();
  }

  static DocumentBuilder addAll(List<HtmlBlock> blocks, DocumentBuilder builder) {
    for (HtmlBlock block : blocks) {
      if (block.kind.isProse() && block.isLink() && block.linkLength >= 0.9 * block.length) {
        builder.add(Kind.BOILERPLATE, block.text);
      } else if (block.kind == Kind.LIST_ITEM) {
        String[] parts = LINE_BREAK_BEFORE_SENTENCE.split(block.text, 2);
        builder.add(Kind.LIST_ITEM, parts[0]);
        builder.addPlainText(parts.length > 1 ? parts[1] : "");
      } else if (block.kind == Kind.PARAGRAPH && block.text.contains("\n")) {
        builder.addPlainText(block.text);
      } else if (block.kind == Kind.CODE) {
        builder.addCode(block.text);
      } else {
        builder.add(block.kind, block.text);
      }
    }
    return builder;
  }

  HtmlBlock withKind(Kind newKind) {
    return new HtmlBlock(newKind, text, owner, length, linkLength);
  }

  /** Whether the block is mostly link text, as a menu entry or a teaser is. */
  boolean isLink() {
    return kind != Kind.TABLE
        && kind != Kind.CODE
        && length < MAX_LINK_LENGTH
        && (linkLength >= 0.9 * length
            || (linkLength >= 0.6 * length
                && length - linkLength <= MAX_LINK_LABEL_LENGTH
                && !endsSentence(text)));
  }

  boolean isProse() {
    return kind.isProse()
        && !isLink()
        && (length - linkLength >= MIN_UNTERMINATED_PROSE_LENGTH || endsSentence(text));
  }
}
