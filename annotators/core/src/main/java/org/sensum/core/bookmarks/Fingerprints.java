package org.sensum.core.bookmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Platform-independent 64-bit hashes of text. Not cryptographically secure. */
public final class Fingerprints {
  private Fingerprints() {}

  /**
   * Hashes strings.
   *
   * @param parts the strings, in order
   * @return their hash
   */
  public static long of(String... parts) {
    UUID digest = UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(UTF_8));
    return digest.getMostSignificantBits() ^ digest.getLeastSignificantBits();
  }
}
