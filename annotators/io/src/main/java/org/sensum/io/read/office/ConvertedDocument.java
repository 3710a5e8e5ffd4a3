package org.sensum.io.read.office;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.sensum.core.layout.DocumentBuilder;
import org.sensum.core.task.Document;
import org.sensum.core.task.Task;
import org.sensum.io.read.Dates;
import org.sensum.io.read.Limits;
import org.sensum.io.read.markup.HtmlBlockExtractor;
import org.sensum.io.read.transcript.Transcripts;

/**
 * A document as HTML, so that all formats share the rules for lists, tables and superscripts.
 *
 * @param sections the HTML of the body, of each chapter or of each slide
 * @param paginated whether each section is a page
 * @param title the title in the metadata, or an empty string; an {@code h1.title} overrides it
 * @param date the creation date in the metadata, or an empty string
 * @param notices descriptions of the content that was not read
 */
record ConvertedDocument(
    List<Element> sections, boolean paginated, String title, String date, List<String> notices) {
  private static final String DEFAULT_TITLE = "PowerPoint Presentation|Slide 1|Untitled(?: \\w+)?";

  /** Takes the title and the date from the core properties of an OOXML package. */
  static ConvertedDocument ofOoxml(
      ZipPackage zip, List<Element> sections, boolean paginated, List<String> notices) {
    Element properties = zip.readOptionalXml("docProps/core.xml");
    String title = XmlTree.getText(properties, "title");
    return new ConvertedDocument(
        sections, paginated, title, XmlTree.getText(properties, "created"), notices);
  }

  Task buildTask(String id) {
    List<String> allNotices = new ArrayList<>(notices);
    sections.forEach(section -> IllegibleText.removeRuns(section).ifPresent(allNotices::add));
    Element titleElement = sections.isEmpty() ? null : sections.getFirst().selectFirst("h1.title");
    String visibleTitle =
        titleElement != null ? titleElement.text() : title.matches(DEFAULT_TITLE) ? "" : title;
    DocumentBuilder builder = new DocumentBuilder();
    Limits.TextCounter counter = new Limits.TextCounter();
    for (int i = 0; i < sections.size(); i++) {
      counter.addText(sections.get(i).text());
      if (paginated) {
        builder.startPage(i + 1);
      }
      HtmlBlockExtractor.extractBlocks(sections.get(i), builder);
    }
    Document document = builder.build(id, visibleTitle, Dates.toIso(date), null);
    // Microsoft Teams exports its transcripts as DOCX.
    return Task.of(paginated ? document : Transcripts.recognize(document)).withNotices(allNotices);
  }
}
