package org.sensum.io.read.markup;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter.FilterResult;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Task;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;

/** Parses XML of an unknown vocabulary. Each outermost element that has text is a paragraph. */
@InputFormat(
    extensions = {"xml", "sgml", "dita", "nxml", "tei"},
    signature = "(?is)\\s*+<\\?xml(?!.*<(?:html|xmi:XMI)[\\s>])")
public final class XmlParser implements DocumentParser {
  private static final String NOTICE =
      "XML markup is not parsed: the tags were removed, so metadata and deleted text may be included";

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(text -> parseText(source.id(), text));
  }

  private static Task parseText(String id, String text) {
    Limits.checkTagCount(text);
    DocumentBuilder builder = new DocumentBuilder();
    Jsoup.parse(text, Parser.xmlParser())
        .filter((node, depth) -> {
          if (depth > 0
              && node instanceof Element element
              && !element.textNodes().stream().allMatch(TextNode::isBlank)) {
            builder.addPlainText(element.wholeText().strip().replaceAll("(?m)^\\h++", ""));
            return FilterResult.SKIP_ENTIRELY;
          }
          return FilterResult.CONTINUE;
        });
    return Task.of(builder.build(id, null, null, null)).withNotices(List.of(NOTICE));
  }
}
