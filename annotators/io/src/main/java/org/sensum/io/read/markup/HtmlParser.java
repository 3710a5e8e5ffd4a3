package org.sensum.io.read.markup;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.jsoup.parser.Tag;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;

/** Extracts the article of a saved web page. */
@InputFormat(
    extensions = {"html", "htm", "xhtml"},
    signature =
        "\\s*+(?:<(?:\\?xml|!--)[^>]*+>\\s*+){0,20}+(?i)<(?:!doctype html|html|head|body)[\\s>]")
public final class HtmlParser implements DocumentParser {
  private static final Pattern XHTML_START =
      Pattern.compile("(?s)\\s*+<\\?xml|.{0,2000}?<html[^>]*?/1999/xhtml");

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferBytes(bytes -> {
      String html = source.decodeText(bytes);
      return Task.of(parseDocument(source.id(), AnsiEscapes.strip(html)));
    });
  }

  private static Document parseDocument(String id, String html) {
    Limits.checkTagCount(html);
    Parser parser = Parser.htmlParser();
    if (XHTML_START.matcher(html).lookingAt()) {
      parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
    }
    org.jsoup.nodes.Document page = Jsoup.parse(html, parser);
    HtmlMetadata metadata = HtmlMetadata.of(page, html);
    return HtmlBlock.addAll(
            HtmlArticleExtractor.extractArticle(page.body(), metadata.title()),
            new DocumentBuilder())
        .build(id, metadata.title(), metadata.date(), metadata.url());
  }
}
