package org.sensum.io.read.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.james.mime4j.dom.Message;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.task.Document;
import org.sensum.io.read.Limits;
import org.sensum.io.read.markup.HtmlBlockExtractor;

/**
 * Adds the text parts of one message to its document.
 *
 * @param reply whether the message answers another, whose text it may quote
 * @param forward whether the message passes on others, whose text is then its content
 */
record MessageBody(boolean reply, boolean forward, DocumentBuilder builder) {
  private static final Pattern REPLY_SUBJECT =
      Pattern.compile("(?iu)\\s*+(?:\\[[^]]*+]\\s*+)?(?:re|aw|sv|antw|odp|r|res|回复|答复)\\s*+[:：]");
  private static final Pattern FORWARD_SUBJECT =
      Pattern.compile(
          "(?iu)\\s*+(?:\\[[^]]*+]\\s*+)?\\[?(?:fwd?|wg|tr|rv|enc|i|vs|vb|pd|转发)\\s*+[:：]");
  private static final String QUOTE_SELECTOR =
      "blockquote[type=cite], blockquote.gmail_quote, .gmail_quote blockquote, .yahoo_quoted, .protonmail_quote";

  /** A private-use character, which stands for a br element while whitespace is normalized. */
  private static final String LINE_BREAK = "\uE000";

  private static final Pattern BLANK_LINES = Pattern.compile("\\n\\s*\\n");
  private static final Pattern QUOTE_PREFIX = Pattern.compile(">*+");
  private static final Pattern DISCLAIMER =
      Pattern.compile(
          "(?is)(?=.{0,100}?\\bthis (?:e-?mail|message|communication|transmission))"
              + "(?=.{0,300}?(?:confidential|privileged))(?=.{0,500}?(?:intended (?:only|solely|recipient|for)|in error))");

  static MessageBody of(Message message, DocumentBuilder builder) {
    String subject = Objects.requireNonNullElse(message.getSubject(), "");
    return new MessageBody(
        REPLY_SUBJECT.matcher(subject).lookingAt()
            || message.getHeader().getField("In-Reply-To") != null,
        FORWARD_SUBJECT.matcher(subject).lookingAt(),
        builder);
  }

  void addPlainText(String text, boolean flowed, boolean deleteSpace) {
    List<String> lines = flowed ? joinFlowedLines(text, deleteSpace) : text.lines().toList();
    addLines(ReplyFilter.filterLines(lines, reply, forward));
  }

  /** Returns the visible text, including what is filtered out. */
  String addHtml(String html) {
    Limits.checkTagCount(html);
    Element body = Jsoup.parse(html).body();
    body.select(".gmail_signature, .moz-signature").remove();
    if (reply && !forward) {
      Element unquoted = body.clone();
      unquoted.select(QUOTE_SELECTOR).remove();
      body = ReplyFilter.hasForwardMarker(unquoted.text()) ? body : unquoted;
    }
    body.traverse((node, _) -> {
      if (node instanceof Element element && element.nameIs("br")) {
        element.tagName("span").text(LINE_BREAK);
      }
    });
    Document all = HtmlBlockExtractor.extractBlocks(body).build("", null, null, null);
    List<List<String>> blockLines =
        all.blocks().stream()
            .map(block ->
                Stream.of(all.text().substring(block.begin(), block.end()).split(LINE_BREAK, -1))
                    .map(String::strip)
                    .toList())
            .toList();
    List<String> filtered =
        ReplyFilter.filterLines(blockLines.stream().flatMap(List::stream).toList(), reply, forward);
    int begin = 0;
    for (int i = 0; i < blockLines.size(); i++) {
      List<String> lines = filtered.subList(begin, begin + blockLines.get(i).size());
      begin += lines.size();
      Kind kind = all.blocks().get(i).kind();
      if (kind.isListItem()
          || kind == Kind.TABLE
          || kind == Kind.CODE
          || (kind == Kind.HEADING && lines.size() == 1)) {
        builder.add(kind, String.join("\n", lines));
      } else {
        addLines(lines);
      }
    }
    return all.text();
  }

  private void addLines(List<String> lines) {
    for (String paragraph : BLANK_LINES.split(String.join("\n", lines), -1)) {
      if (DISCLAIMER.matcher(paragraph).lookingAt()) {
        builder.add(Kind.BOILERPLATE, paragraph);
      } else {
        builder.addPlainText(paragraph);
      }
    }
  }

  /** In format=flowed (RFC 3676), a line that ends with a space continues at the same depth. */
  private static List<String> joinFlowedLines(String text, boolean deleteSpace) {
    List<StringBuilder> lines = new ArrayList<>();
    int openDepth = -1;
    for (String line : text.lines().toList()) {
      Matcher prefix = QUOTE_PREFIX.matcher(line);
      int depth = prefix.lookingAt() ? prefix.end() : 0;
      String content = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
      boolean isSeparator = content.equals("-- ");
      if (depth != openDepth || isSeparator) {
        lines.add(new StringBuilder(line.substring(0, depth)));
      }
      boolean continues = content.endsWith(" ") && !isSeparator;
      lines.getLast().append(content, 0, content.length() - (continues && deleteSpace ? 1 : 0));
      openDepth = continues ? depth : -1;
    }
    return lines.stream().map(StringBuilder::toString).toList();
  }
}
