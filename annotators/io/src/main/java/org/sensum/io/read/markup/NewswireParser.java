package org.sensum.io.read.markup;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Block.Kind;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.core.text.AnsiEscapes;
import org.sensum.io.read.Dates;
import org.sensum.io.read.DocumentParser;
import org.sensum.io.read.InputFormat;
import org.sensum.io.read.InputSource;
import org.sensum.io.read.Limits;
import org.sensum.io.read.PendingInput;

/** Parses the document SGML of DUC and TAC: the TREC, AQUAINT and Gigaword forms. */
@InputFormat(signature = "(?is)\\s*+(?=<).*?<DOC[\\s>]")
public final class NewswireParser implements DocumentParser {
  private static final Pattern DATE_IN_ID = Pattern.compile("(?<!\\d)(?:19|20)\\d{6}(?!\\d)");
  private static final Pattern SHORT_DATE_IN_ID = Pattern.compile("^(?:AP|WSJ)([89]\\d{5})-");

  @Override
  public Stream<PendingInput> parse(InputSource source) throws IOException {
    return source.deferText(
        text -> Task.of(source.id(), parseDocuments(source.id(), AnsiEscapes.strip(text))));
  }

  /** A single document gets the file's {@code id}; several keep their own IDs. */
  private static List<Document> parseDocuments(String id, String sgml) {
    Limits.checkTagCount(sgml);
    Elements entries = Jsoup.parse(sgml, Parser.xmlParser()).select("doc");
    List<Document> documents = new ArrayList<>();
    for (Element entry : entries) {
      String documentNumber = entry.hasAttr("id") ? entry.attr("id") : entry.select("docno").text();
      String documentId =
          documentNumber.isEmpty() ? id + "#" + (documents.size() + 1) : documentNumber;
      Element headline = entry.selectFirst("headline, head, hl, ti");
      documents.add(
          extractBlocks(entry)
              .build(
                  entries.size() == 1 ? id : documentId,
                  headline == null ? null : headline.text(),
                  extractDate(entry, documentNumber),
                  null));
    }
    return documents;
  }

  private static DocumentBuilder extractBlocks(Element entry) {
    DocumentBuilder builder = new DocumentBuilder();
    entry.select("annotation, table").remove();
    Elements parts = entry.select("leadpara, lp, text");
    for (Element part : parts.isEmpty() ? new Elements(entry) : parts) {
      Elements paragraphs = part.select("p");
      if (paragraphs.isEmpty()) {
        // Without tags, an indented line starts a paragraph.
        builder.addPlainText(part.wholeText().replaceAll("\\R(?=\\t| {2,}\\S)", "\n\n"));
      }
      // The end tags of paragraphs are optional, so each may be parsed as the parent of the next.
      paragraphs.forEach(paragraph ->
          builder.add(
              Kind.PARAGRAPH,
              paragraph.selectFirst("> p") == null ? paragraph.text() : paragraph.ownText()));
    }
    return builder;
  }

  private static @Nullable String extractDate(Element entry, String documentNumber) {
    Matcher fullDate = DATE_IN_ID.matcher(documentNumber);
    Matcher shortDate = SHORT_DATE_IN_ID.matcher(documentNumber);
    if (fullDate.find()) {
      return Dates.toIso(fullDate.group());
    }
    return Dates.toIso(
        shortDate.find() ? "19" + shortDate.group(1) : entry.select("date_time, date").text());
  }
}
