package org.sensum.io.bookmarks.fetch;

import java.io.IOException;
import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hc.core5.net.URIAuthority;
import org.apache.hc.core5.net.URIBuilder;
import org.jspecify.annotations.Nullable;

/** Converts the lenient URLs of browsers and redirects to strict request URIs. */
final class RequestUrls {
  private static final Pattern ILLEGAL_CHARACTERS =
      Pattern.compile("%(?!\\p{XDigit}{2})|[^\\w.~!$&'()*+,;=:@/?%-]+");

  private RequestUrls() {}

  /**
   * Returns the URI to request, without credentials and fragment.
   *
   * @param base the base of a relative {@code url}
   * @param charset the charset in which illegal characters are percent-encoded
   */
  static URI resolve(@Nullable URI base, String url, Charset charset) throws IOException {
    String escaped =
        ILLEGAL_CHARACTERS
            .matcher(url.strip().split("#", 2)[0])
            .replaceAll(text -> URLEncoder.encode(text.group(), charset).replace("+", "%20"));
    try {
      // URI.resolve drops the last path segment before a bare query.
      URI uri =
          base == null
              ? new URI(escaped)
              : base.resolve(escaped.matches("(\\?.*)?") ? base.getRawPath() + escaped : escaped);
      if (!String.valueOf(uri.getScheme()).matches("(?i)https?") || uri.getAuthority() == null) {
        throw new IOException("blocked: not an http or https URL with a host: " + redact(escaped));
      }
      URIAuthority authority = URIAuthority.create(uri.getAuthority().replaceFirst(".*@", ""));
      if (authority == null) {
        throw new URISyntaxException(escaped, "no host");
      }
      return new URIBuilder(uri)
          .setScheme(uri.getScheme().toLowerCase(Locale.ROOT))
          .setUserInfo(null)
          .setHost(IDN.toASCII(authority.getHostName()).toLowerCase(Locale.ROOT))
          .setPort(authority.getPort())
          .build();
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw new IOException("invalid URL or redirect target: " + redact(escaped));
    }
  }

  /** Removes the user name and password from {@code url}, for output. */
  static String redact(String url) {
    return url.replaceFirst("^([^/?#]*//)[^/?#]*@", "$1");
  }
}
