package org.sensum.core.bookmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.function.BinaryOperator.minBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.net.IDN;
import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;

/** Maps equivalent URLs or paths to one canonical key. */
public final class DocumentKeys {
  /** The key of every URL has this scheme. */
  static final String URL_PREFIX = "https://";

  // Not java.net.URI, which rejects the spaces and brackets that browsers leave in URLs.
  private static final Pattern HTTP_URL =
      Pattern.compile(
          "(?i)https?://(?:[^/?#]*@)?(?:www\\.)?(?<host>[^/?#]+?)\\.?(?::(?:80|443)?)?"
              + "(?<path>/[^?#]*)?(?:\\?(?<query>[^#]*))?(?:#(?<fragment>.*))?");
  private static final Pattern TRACKING_PARAMETER =
      Pattern.compile(
          "(?i)(utm_\\w+|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|igshid|mc_[ce]id"
              + "|_hsenc|_hsmi|mkt_tok|_ga)(=.*)?");

  /** Percent-escapes of letters, digits, spaces and non-ASCII characters. */
  private static final Pattern REDUNDANT_ESCAPES =
      Pattern.compile("(?i)(?:%(?:2[0789CDE]|3[0-9A]|[4-7][0-9A-F]|[89A-F][0-9A-F]))++");

  private static final Pattern NON_ALPHANUMERIC = Pattern.compile("[^a-z0-9]+");
  private static final int MAX_SLUG_LENGTH = 60;

  private DocumentKeys() {}

  /**
   * Tests for a web page.
   *
   * @param document an ID, a path or a URL
   * @return whether {@code document} is an http or https URL
   */
  public static boolean isHttpUrl(String document) {
    return HTTP_URL.matcher(document).matches();
  }

  /**
   * Computes a key. That of a URL ignores the scheme, credentials, www, default port, trailing
   * slash, tracking parameters and fragment. That of a path or an ID is case-sensitive.
   *
   * @param document an ID, a path or a URL
   * @return the canonical key
   */
  public static String of(String document) {
    String name =
        Normalizer.normalize(Whitespace.normalizeWhitespace(document), Normalizer.Form.NFKC);
    Matcher url = HTTP_URL.matcher(name);
    if (!url.matches()) {
      String path = name.replace('\\', '/');
      return path.startsWith("./") ? path.substring(2) : path;
    }
    String path = Objects.requireNonNullElse(url.group("path"), "");
    String suffix =
        (path.endsWith("/") ? path.substring(0, path.length() - 1) : path)
            + normalizeQuery(url.group("query"))
            + extractRoute(url.group("fragment"));
    return URL_PREFIX
        + IDN.toUnicode(url.group("host").toLowerCase(Locale.ROOT))
        + REDUNDANT_ESCAPES.matcher(suffix).replaceAll(escapes -> unescape(escapes.group()));
  }

  /**
   * Formats a document for output.
   *
   * @param document an ID, a path or a URL
   * @return its key, with the original scheme if it is a URL
   */
  public static String toDisplayName(String document) {
    return isHttpUrl(document) && !isHttps(document)
        ? of(document).replaceFirst("^https", "http")
        : of(document);
  }

  /**
   * Selects one URL per bookmarked web page: https if any user saved that, then the shortest, which
   * has the fewest tracking parameters.
   *
   * @param bookmarks any bookmarks
   * @return the URLs by key, sorted by key
   */
  public static Map<String, String> selectUrls(List<Bookmark> bookmarks) {
    BinaryOperator<String> preferred =
        minBy(comparing((String url) -> !isHttps(url)).thenComparingInt(String::length));
    return bookmarks.stream()
        .map(Bookmark::document)
        .distinct()
        .filter(DocumentKeys::isHttpUrl)
        .collect(toMap(DocumentKeys::of, url -> url, preferred, TreeMap::new));
  }

  private static boolean isHttps(String url) {
    return url.regionMatches(true, 0, "https", 0, 5);
  }

  /**
   * Names the file of a fetched page.
   *
   * @param key the key of a URL
   * @return the file name without extension
   */
  public static String toFileStem(String key) {
    String hostAndPath =
        key.substring(URL_PREFIX.length()).split("[?#]", 2)[0].toLowerCase(Locale.ROOT);
    String slug = NON_ALPHANUMERIC.matcher(hostAndPath).replaceAll(" ").strip().replace(' ', '-');
    return slug.substring(0, Math.min(slug.length(), MAX_SLUG_LENGTH))
        + "_"
        + HexFormat.of().toHexDigits(Fingerprints.of(key), 12);
  }

  private static String normalizeQuery(@Nullable String query) {
    String parameters =
        Arrays.stream(Objects.requireNonNullElse(query, "").split("&"))
            .filter(parameter ->
                !parameter.isEmpty() && !TRACKING_PARAMETER.matcher(parameter).matches())
            .sorted()
            .collect(joining("&"));
    return parameters.isEmpty() ? "" : "?" + parameters;
  }

  /** A fragment such as {@code #!/story} identifies a page of a single-page application. */
  private static String extractRoute(@Nullable String fragment) {
    return fragment != null && fragment.matches("[!/].+") ? "#" + fragment : "";
  }

  private static String unescape(String escapes) {
    String text = URLDecoder.decode(escapes, UTF_8);
    boolean readable = text.chars().noneMatch(c -> c == 0xFFFD || Character.isISOControl(c));
    return Matcher.quoteReplacement(readable ? text : escapes.toUpperCase(Locale.ROOT));
  }
}
