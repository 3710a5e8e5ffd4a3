package org.sensum.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import org.sensum.core.layout.SentenceBoundaries;

/** A DUC or TAC topic: its title and narrative as one statement, and its documents. */
record Topic(@Nullable String statement, List<DocumentSet> sets) {
  /** If {@code documentIds} is empty, the documents are those in the directory named {@code id}. */
  record DocumentSet(String id, List<String> documentIds) {}

  static List<Topic> parseAll(String sgml) {
    return Jsoup.parse(sgml, Parser.xmlParser()).select("topic").stream().map(Topic::of).toList();
  }

  private static Topic of(Element topic) {
    String id = topic.hasAttr("id") ? topic.attr("id") : readOwnText(topic, "num");
    List<DocumentSet> sets = new ArrayList<>();
    for (Element element : topic.getAllElements()) {
      if (element.normalName().startsWith("docset")) {
        String letter = element.normalName().substring("docset".length()).toUpperCase(Locale.ROOT);
        String setId = element.hasAttr("id") ? element.attr("id") : id + "-" + letter;
        sets.add(new DocumentSet(setId, element.select("doc").eachAttr("id")));
      }
    }
    if (sets.isEmpty()) {
      String listedIds = readOwnText(topic, "docs");
      sets.add(
          new DocumentSet(id, listedIds.isEmpty() ? List.of() : List.of(listedIds.split(" "))));
    }
    String title = readOwnText(topic, "title");
    String separator =
        title.isEmpty() || SentenceBoundaries.endsWithTerminator(title, 0, title.length())
            ? " "
            : ". ";
    String statement = (title + separator + readOwnText(topic, "narr, narrative")).strip();
    return new Topic(statement.isEmpty() ? null : statement, sets);
  }

  private static String readOwnText(Element topic, String tag) {
    Element element = topic.selectFirst(tag);
    return element == null ? "" : element.ownText();
  }
}
