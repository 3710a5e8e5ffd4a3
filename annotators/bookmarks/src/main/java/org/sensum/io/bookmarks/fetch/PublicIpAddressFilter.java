package org.sensum.io.bookmarks.fetch;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork.IPAddressGenerator;
import inet.ipaddr.IPAddressString;
import java.net.InetAddress;
import java.util.stream.Stream;

/** Distinguishes public IP addresses from loopback, private and reserved ones. */
public final class PublicIpAddressFilter {
  private static final String[] NON_PUBLIC_RANGES = {
    "0.0.0.0/8", // this network
    "10.0.0.0/8", // private
    "100.64.0.0/10", // carrier-grade NAT
    "127.0.0.0/8", // loopback
    "169.254.0.0/16", // link-local
    "172.16.0.0/12", // private
    "192.0.0.0/24", // protocol assignments
    "192.0.2.0/24", // documentation
    "192.168.0.0/16", // private
    "198.18.0.0/15", // benchmarking
    "198.51.100.0/24", // documentation
    "203.0.113.0/24", // documentation
    "224.0.0.0/3", // multicast, reserved and broadcast
    "::/3", // this and the next two: everything but global unicast, 2000::/3
    "4000::/2",
    "8000::/1",
    "2001::/23", // protocol assignments
    "2001:db8::/32", // documentation
    "3fff::/20" // documentation
  };

  private PublicIpAddressFilter() {}

  /**
   * Classifies an address, with no lookup and no connection. For an IPv4-mapped, NAT64 or 6to4
   * address, the embedded IPv4 address decides.
   *
   * @param address an IPv4 or IPv6 address
   * @return whether {@code address} is on the public internet
   */
  public static boolean isPublic(InetAddress address) {
    IPAddress ip = new IPAddressGenerator().from(address.getAddress());
    if (isInAnyRange(ip, "::ffff:0:0/96", "64:ff9b::/96")) {
      ip = ip.toIPv6().getEmbeddedIPv4Address();
    } else if (isInAnyRange(ip, "2002::/16")) {
      ip = ip.toIPv6().get6To4IPv4Address();
    }
    return !isInAnyRange(ip, NON_PUBLIC_RANGES);
  }

  private static boolean isInAnyRange(IPAddress ip, String... cidrRanges) {
    return Stream.of(cidrRanges)
        .anyMatch(range -> new IPAddressString(range).getAddress().contains(ip));
  }
}
