package org.sensum.io.bookmarks.importers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.sensum.core.bookmarks.Bookmarks;

/** Parses the Netscape bookmark format. A bookmark without tags is tagged with its folders. */
final class NetscapeHtml {
  /** Bookmark folders that browsers create, which do not describe a page. */
  private static final Set<String> BUILT_IN_FOLDERS =
      Set.of(
          "bookmarks",
          "bookmarks bar",
          "bookmarks menu",
          "bookmarks toolbar",
          "other bookmarks",
          "mobile bookmarks",
          "favorites",
          "favorites bar",
          "other favorites",
          "reading list",
          "imported");

  private static final Pattern COMMENT = Pattern.compile("(?ms)^\\h*+<!--.{0,2000}?-->");

  /**
   * Matches the format's own markup (group 1), or any other {@code <}. Some exporters do not escape
   * titles and notes, where {@code <script>} or {@code <!--} would swallow the rest of the file.
   */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)(<!doctype n|<dt\\b[^<>]*+>\\s*+<(?:a|h3)\\b|<a\\s(?=[^<>]*_(?:date|added)\\b)"
              + "|</(?:a|h3)\\s*+>|<dd>"
              + "|</?dl\\b[^<>]*+>(?=\\s*+(?:</?(?:p|hr|d[ldt]|body|html)\\b|$)))|<");

  private NetscapeHtml() {}

  static void read(String html, String user, Bookmarks bookmarks) throws IOException {
    Document page =
        Jsoup.parse(
            MARKUP
                .matcher(COMMENT.matcher(html).replaceAll(""))
                .replaceAll(markup -> markup.group(1) == null ? "&lt;" : "$1"));
    // Links in a bookmark's note are not bookmarks, and the note may be private.
    List<Element> links = page.select("dt > a[href], a[time_added], a[add_date]");
    if (links.isEmpty() && page.documentType() == null) {
      throw new IOException("HTML or XML, but not a Netscape bookmark file as browsers export it");
    }
    for (Element link : links) {
      List<String> tags =
          Stream.of(link.attr("tags").split(","))
              .filter(tag -> !tag.isBlank() && !tag.strip().startsWith("linkding:"))
              .toList();
      bookmarks.addPage(
          user,
          link.attr("href"),
          tags.isEmpty() ? findFolders(link) : tags,
          PrivacyFlags.isPrivate(link.attr("private"), link.attr("shared")));
    }
  }

  private static List<String> findFolders(Element link) {
    List<String> folders = new ArrayList<>();
    for (Element list : link.parents()) {
      Element parent = list.parent();
      if (list.nameIs("dl") && parent != null) {
        // A folder's description is a DD, which contains the list that follows the folder's DT.
        Element term = parent.nameIs("dd") ? parent.previousElementSibling() : parent;
        Element heading = term == null ? null : term.firstElementChild();
        if (heading != null && heading.nameIs("h3") && !isBuiltIn(heading)) {
          folders.add(heading.text());
        }
      }
    }
    return folders;
  }

  private static boolean isBuiltIn(Element heading) {
    return heading.hasAttr("personal_toolbar_folder")
        || heading.hasAttr("unfiled_bookmarks_folder")
        || BUILT_IN_FOLDERS.contains(heading.text().toLowerCase(Locale.ROOT));
  }
}
