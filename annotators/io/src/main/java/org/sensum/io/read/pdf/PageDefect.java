package org.sensum.io.read.pdf;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A reason why the text of a page is missing. */
enum PageDefect {
  SCANNED("could not be read: images and almost no text; run OCR if the images contain text"),
  CORRUPT("could not be read completely: invalid or truncated page content"),
  UNMAPPED_GLYPHS("could not be read completely: text with no Unicode mapping was omitted");

  private static final int MAX_LISTED_PAGES = 20;

  private final String description;

  PageDefect(String description) {
    this.description = description;
  }

  String formatNotice(List<Integer> pages) {
    int unlistedCount = pages.size() - MAX_LISTED_PAGES;
    return "%s %s%s %s"
        .formatted(
            pages.size() == 1 ? "page" : "pages",
            pages.stream().limit(MAX_LISTED_PAGES).map(String::valueOf).collect(joining(", ")),
            unlistedCount > 0 ? " and " + unlistedCount + " more" : "",
            description);
  }
}
