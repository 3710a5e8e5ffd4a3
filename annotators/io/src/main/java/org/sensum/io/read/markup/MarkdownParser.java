package org.sensum.io.read.markup;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;

/** Parses Markdown by converting it to HTML. */
@InputFormat(extensions = {"md", "markdown", "mdown", "mkd", "mdx"})
public final class MarkdownParser implements DocumentParser {
  private static final List<Extension> EXTENSIONS =
      List.of(
          TablesExtension.create(),
          FootnotesExtension.create(),
          StrikethroughExtension.builder().requireTwoTildes(true).build());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(text -> Task.of(parseDocument(source.id(), AnsiEscapes.strip(text))));
  }

  private static Document parseDocument(String id, String markdown) {
    FrontMatter metadata = FrontMatter.parse(markdown);
    String commonMark = MarkdownDialects.removeBlockSyntax(markdown.substring(metadata.end()));
    String html = RENDERER.render(PARSER.parse(commonMark));
    Limits.checkTagCount(html);
    Element body = Jsoup.parse(html).body();
    body.select("section[data-footnotes]").remove();
    MarkdownDialects.convertInlineSyntax(body);
    DocumentBuilder builder = HtmlBlockExtractor.extractBlocks(body);
    String title = metadata.getString("title");
    Element firstHeading = body.selectFirst("h1");
    if (title == null && firstHeading != null) {
      title = firstHeading.text();
    }
    return builder.build(id, title, metadata.getString("date"), metadata.getString("url"));
  }
}
