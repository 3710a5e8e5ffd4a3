package org.sensum.server;

import com.google.common.net.InetAddresses;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/**
 * Keeps the web pages of other sites from using the server through a browser. The Host check stops
 * DNS rebinding, and the Origin check stops cross-site requests.
 */
final class AccessPolicy {
  private final List<String> hostNames;

  AccessPolicy(ServerSettings settings) {
    hostNames =
        Stream.concat(Stream.of("localhost", settings.host()), settings.allowedHosts().stream())
            .toList();
  }

  /** Throws a 403 error unless the Host and Origin headers of {@code request} name this server. */
  void checkHeaders(Request request) {
    String host = Request.getServerName(request);
    if (hostNames.stream().noneMatch(host::equalsIgnoreCase) && !isOwnAddress(host, request)) {
      throw new HttpError(
          HttpStatus.FORBIDDEN_403,
          "Host '%s' is not allowed; the server accepts it only with --allow-host".formatted(host));
    }
    String authority = request.getHeaders().get(HttpHeader.HOST);
    for (String origin : request.getHeaders().getValuesList(HttpHeader.ORIGIN)) {
      if (!origin.equalsIgnoreCase("http://" + authority)
          && !origin.equalsIgnoreCase("https://" + authority)) {
        throw new HttpError(
            HttpStatus.FORBIDDEN_403,
            "Origin '%s' is not allowed: it differs from Host '%s'".formatted(origin, authority));
      }
    }
  }

  /** Parses {@code host} as an IP literal, without a DNS lookup. */
  private static boolean isOwnAddress(String host, Request request) {
    if (!InetAddresses.isUriInetAddress(host)) {
      return false;
    }
    InetAddress address = InetAddresses.forUriString(host);
    return address.isLoopbackAddress()
        || (request.getConnectionMetaData().getLocalSocketAddress()
                instanceof InetSocketAddress local
            && address.equals(local.getAddress()));
  }
}
