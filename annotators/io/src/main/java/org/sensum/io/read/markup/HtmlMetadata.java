package org.sensum.io.read.markup;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;
import org.sensum.io.read.Dates;

/** The title, publication date and canonical URL that a page declares. */
record HtmlMetadata(@Nullable String title, @Nullable String date, @Nullable String url) {
  private static final Pattern SAVED_FROM = Pattern.compile("saved from url=\\(\\d++\\)(\\S++)");
  private static final Pattern PUBLISHED =
      Pattern.compile("\"datePublished\"\\s*+:\\s*+\"([^\"]++)");
  private static final Pattern SITE_NAME_SEPARATOR = Pattern.compile(" (?:[|–—·•»«-]|::) ");

  static HtmlMetadata of(Document page, String html) {
    return new HtmlMetadata(extractTitle(page), extractDate(page, html), extractUrl(page, html));
  }

  /** Returns the title without the site name: a heading that it contains, else its leading part. */
  private static @Nullable String extractTitle(Document page) {
    String fullTitle =
        findFirstNonBlank(
            Stream.concat(
                selectMetaContent(page, "citation_title", "og:title"), Stream.of(page.title())));
    if (fullTitle == null) {
      return findFirstNonBlank(page.select("h1").eachText().stream());
    }
    String heading =
        findFirstNonBlank(
            page.select("h1, h2").eachText().stream()
                .filter(text ->
                    fullTitle.equals(text)
                        || (fullTitle.startsWith(text) && text.contains(" "))
                        || (fullTitle.contains(text) && 2 * text.length() > fullTitle.length()))
                .sorted((a, b) -> b.length() - a.length()));
    if (heading != null) {
      return heading;
    }
    String[] parts = SITE_NAME_SEPARATOR.split(fullTitle, -1);
    String lastPart = parts[parts.length - 1];
    if (parts.length > 1
        && Whitespace.countWords(lastPart) <= 4
        && Whitespace.countWords(lastPart) <= Whitespace.countWords(parts[0])) {
      return fullTitle
          .substring(0, fullTitle.length() - lastPart.length())
          .replaceFirst(" \\S++ $", "");
    }
    return fullTitle;
  }

  private static @Nullable String extractDate(Document page, String html) {
    Stream<String> metaDates =
        selectMetaContent(
            page,
            "article:published_time",
            "datePublished",
            "citation_publication_date",
            "date",
            "dc.date",
            "dcterms.date",
            "pubdate");
    Stream<String> linkedData = PUBLISHED.matcher(html).results().limit(1).map(m -> m.group(1));
    Stream<String> timeElements =
        page
            .select("article time[datetime], main time[datetime], time[pubdate], time.published")
            .eachAttr("datetime")
            .stream();
    Stream<String> belowTitle =
        page.select("h1 + [class*=date], h1 + * + [class*=date]").eachText().stream();
    List<String> dates =
        Stream.of(metaDates, linkedData, timeElements, belowTitle).flatMap(s -> s).toList();
    Stream<String> ambiguous = dates.stream().filter(date -> Dates.listReadings(date).size() > 1);
    return findFirstNonBlank(Stream.concat(dates.stream().map(Dates::toIso), ambiguous));
  }

  private static @Nullable String extractUrl(Document page, String html) {
    Matcher savedFrom = SAVED_FROM.matcher(html).region(0, Math.min(html.length(), 2000));
    String pageUrl =
        findFirstNonBlank(
            Stream.concat(
                selectMetaContent(page, "og:url"), savedFrom.results().map(m -> m.group(1))));
    Element canonical = page.selectFirst("link[rel=canonical][href]");
    if (canonical == null) {
      return pageUrl;
    }
    if (canonical.baseUri().isEmpty() && pageUrl != null) {
      canonical.setBaseUri(pageUrl);
    }
    return findFirstNonBlank(Stream.of(canonical.absUrl("href"), pageUrl));
  }

  private static Stream<String> selectMetaContent(Document page, String... names) {
    return Stream.of(names)
        .flatMap(name ->
            page
                .select("meta[name=%1$s], meta[property=%1$s], meta[itemprop=%1$s]".formatted(name))
                .eachAttr("content")
                .stream());
  }

  private static @Nullable String findFirstNonBlank(Stream<@Nullable String> values) {
    return values
        .filter(Objects::nonNull)
        .map(Whitespace::normalizeWhitespace)
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse(null);
  }
}
