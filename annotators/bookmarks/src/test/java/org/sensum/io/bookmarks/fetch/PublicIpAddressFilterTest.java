package org.sensum.io.bookmarks.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Literal addresses are only parsed: nothing is looked up, and nothing is connected to. */
class PublicIpAddressFilterTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "127.0.0.1",
        "127.255.0.9",
        "10.1.2.3",
        "172.16.0.1",
        "172.31.255.255",
        "192.168.1.1",
        "169.254.0.7",
        "100.64.0.1",
        "198.19.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fd12::1",
        "ff02::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::7f00:1",
        "2002:c0a8:101::1",
        "2001::1",
        "2001:db8::1",
        "3fff::1",
        "4000::1",
        "1fff::1"
      })
  void rejectsNonPublicAddresses(String literal) {
    assertThat(PublicIpAddressFilter.isPublic(InetAddress.ofLiteral(literal))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11.0.0.1",
        "172.15.255.255",
        "172.32.0.0",
        "100.128.0.0",
        "223.255.255.254",
        "2a00::1",
        "2001:200::1",
        "64:ff9b::b00:1",
        "2002:b00:1::1"
      })
  void acceptsAdjacentPublicAddresses(String literal) {
    assertThat(PublicIpAddressFilter.isPublic(InetAddress.ofLiteral(literal))).isTrue();
  }
}
