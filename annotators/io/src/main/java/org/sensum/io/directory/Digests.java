package org.sensum.io.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import org.sensum.core.serialization.AtomicFileWriter.Content;

/** SHA-256 digests for change detection. */
public final class Digests {
  private Digests() {}

  /**
   * Computes a checksum.
   *
   * @param text any text
   * @return the first 128 bits of the SHA-256 of its UTF-8 bytes, in hexadecimal
   */
  public static String of(String text) {
    return toHex(createSha256().digest(text.getBytes(UTF_8)));
  }

  /**
   * Computes a checksum.
   *
   * @param file any file
   * @return the first 128 bits of the SHA-256 of its bytes, in hexadecimal
   * @throws IOException if {@code file} cannot be read
   */
  public static String of(Path file) throws IOException {
    return ofContent(out -> Files.copy(file, out));
  }

  /**
   * Computes a checksum without buffering.
   *
   * @param content any bytes
   * @return the first 128 bits of their SHA-256, in hexadecimal
   * @throws IOException if {@code content} fails
   */
  public static String ofContent(Content content) throws IOException {
    MessageDigest digest = createSha256();
    content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    return toHex(digest.digest());
  }

  /**
   * Computes a hash source for a Content Security Policy.
   *
   * @param text an inline script or style sheet
   * @return the whole digest in Base64, after the algorithm's name
   */
  public static String computeCspHash(String text) {
    return "sha256-"
        + Base64.getEncoder().encodeToString(createSha256().digest(text.getBytes(UTF_8)));
  }

  private static String toHex(byte[] digest) {
    return HexFormat.of().formatHex(digest, 0, 16);
  }

  private static MessageDigest createSha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java runtime has SHA-256", e);
    }
  }
}
