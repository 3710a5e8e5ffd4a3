package org.sensum.io.read.office;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.TagSet;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.sensum.core.SensumException;

/** Collects the chapters of an EPUB file in spine order. */
final class EpubConverter {
  static final String CONTAINER_PART = "META-INF/container.xml";

  private static final Evaluator FIGURE = Selector.evaluatorOf("figure, div[class^=fig]");

  private EpubConverter() {}

  static ConvertedDocument convert(ZipPackage zip) {
    String packagePart =
        ZipPackage.resolve("", zip.readXml(CONTAINER_PART).select("rootfile").attr("full-path"));
    Element publication = zip.readXml(packagePart);
    Map<String, Element> itemsById = new HashMap<>();
    publication.select("manifest > item").forEach(item -> itemsById.put(item.attr("id"), item));
    List<String> encryptedParts =
        zip.readOptionalXml("META-INF/encryption.xml").select("CipherReference").stream()
            .map(reference -> ZipPackage.resolve("", reference.attr("URI")))
            .toList();
    List<Element> chapters = new ArrayList<>();
    List<String> notices = new ArrayList<>();
    Map<String, Stylesheet> stylesheets = new HashMap<>();
    for (Element reference : publication.select("spine > itemref")) {
      Element item = itemsById.remove(reference.attr("idref"));
      if (item == null || List.of(item.attr("properties").split(" ")).contains("nav")) {
        continue;
      }
      String part = ZipPackage.resolve(packagePart, item.attr("href"));
      if (encryptedParts.contains(part)) {
        throw new SensumException("encrypted EPUB file: " + part + " is protected by DRM");
      }
      if (!zip.hasPart(part) || !item.attr("media-type").contains("html")) {
        notices.add("EPUB chapter " + part + " was not read: it is missing or is not XHTML");
        continue;
      }
      Element chapter = parseChapter(zip.readPart(part));
      for (Element style : chapter.select("link[rel=stylesheet], style")) {
        String stylePart = ZipPackage.resolve(part, style.attr("href"));
        if (style.nameIs("style")) {
          new Stylesheet(style.data() + style.wholeText()).applyTo(chapter);
        } else if (zip.hasPart(stylePart)) {
          stylesheets
              .computeIfAbsent(
                  stylePart, name -> new Stylesheet(new String(zip.readPart(name), UTF_8)))
              .applyTo(chapter);
        }
      }
      Stylesheet.convertToTags(chapter);
      chapter.select("[epub:type~=pagebreak|noteref], [role=doc-pagebreak], .pagenum").remove();
      chapter.select("[epub:type~=(foot|end|rear)note]").tagName("aside");
      chapter.select("h1.title").removeClass("title");
      joinParagraphsAcrossFigures(chapter);
      chapters.add(chapter);
    }
    return new ConvertedDocument(
        chapters,
        false,
        XmlTree.getText(publication, "metadata", "title"),
        XmlTree.getText(publication, "metadata", "date"),
        notices);
  }

  /** A book that was digitized from print keeps a figure in the middle of a sentence. */
  private static void joinParagraphsAcrossFigures(Element chapter) {
    for (Element paragraph : chapter.select("p:matches(^\\p{Ll})")) {
      boolean afterFigure = false;
      Element previous = paragraph.previousElementSibling();
      while (previous != null && (previous.is(FIGURE) || !previous.hasText())) {
        afterFigure |= previous.is(FIGURE);
        previous = previous.previousElementSibling();
      }
      if (afterFigure && previous != null && previous.is("p:matches([\\p{L},]$)")) {
        previous.appendText(" ").appendChildren(paragraph.childNodes());
        paragraph.remove();
      }
    }
  }

  /** jsoup's XML parser accepts self-closing tags and HTML entities, and never loads a DTD. */
  private static Element parseChapter(byte[] bytes) {
    try {
      return Jsoup.parse(
          new ByteArrayInputStream(bytes), null, "", Parser.xmlParser().tagSet(TagSet.Html()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
