package org.sensum.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.tika.detect.DefaultEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;
import org.sensum.core.SensumException;

/** Decodes bytes to text with Apache Tika's encoding detector, unless the encoding is known. */
public final class TextDecoder {
  private TextDecoder() {}

  /**
   * Looks up an encoding.
   *
   * @param name an IANA or Java charset name, or null
   * @return the charset; null if {@code name} is null
   * @throws SensumException if there is no such charset
   */
  public static @Nullable Charset findCharset(@Nullable String name) {
    Charset charset = name == null ? null : Charset.forName(name.strip(), null);
    if (name != null && charset == null) {
      throw new SensumException(
          "--encoding must be a charset name such as windows-1250, got '" + name + "'");
    }
    return charset;
  }

  /**
   * Decodes text in the detected encoding.
   *
   * @param bytes the encoded text
   * @return the text, without a byte-order mark
   */
  public static String decode(byte[] bytes) {
    return decodeText(bytes, null);
  }

  /**
   * Decodes text.
   *
   * @param bytes the encoded text
   * @param encoding the encoding of text that has no byte-order mark; null to detect it
   * @return the text, without a byte-order mark
   * @throws SensumException if {@code bytes} is not valid in {@code encoding}
   */
  public static String decodeText(byte[] bytes, @Nullable Charset encoding) {
    if (findBomCharset(bytes) != null) {
      return decodeHead(bytes, null);
    }
    if (encoding == null) {
      return new String(bytes, isUtf8(bytes) ? UTF_8 : Detector.detectCharset(bytes));
    }
    try {
      return encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new SensumException("the text is not valid in --encoding " + encoding, e);
    }
  }

  /**
   * Reads a byte-order mark.
   *
   * @param bytes the encoded text
   * @return the encoding that the mark stands for; null if there is none
   */
  public static @Nullable Charset findBomCharset(byte[] bytes) {
    try (InputStream in = new ByteArrayInputStream(bytes);
        BOMInputStream marked =
            BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8,
                    ByteOrderMark.UTF_16LE,
                    ByteOrderMark.UTF_16BE,
                    ByteOrderMark.UTF_32LE,
                    ByteOrderMark.UTF_32BE)
                .get()) {
      return findCharset(marked.getBOMCharsetName());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Decodes without detection, for signatures: the bytes may be binary, or end in a character. */
  static String decodeHead(byte[] bytes, @Nullable Charset encoding) {
    Charset fallback = Objects.requireNonNullElse(encoding, UTF_8);
    String text = new String(bytes, Objects.requireNonNullElse(findBomCharset(bytes), fallback));
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }

  /** ISO-2022, whose shift sequences begin with ESC $, has 7-bit bytes only. */
  private static boolean isUtf8(byte[] bytes) {
    return Utf8.isWellFormed(bytes) && Bytes.indexOf(bytes, new byte[] {0x1b, '$'}) < 0;
  }

  /** A holder class, because the detector's models take half a second to load. */
  private static final class Detector {
    private static final EncodingDetector TIKA = new DefaultEncodingDetector();

    /** Tika mistakes the punctuation of Windows-1252 for the letters of these DOS code pages. */
    private static final Pattern EXCLUDED_CHARSETS = Pattern.compile("IBM(?:437|85[028])");

    static Charset detectCharset(byte[] bytes) {
      try (TikaInputStream in = TikaInputStream.get(bytes)) {
        return TIKA.detect(in, new Metadata(), new ParseContext()).stream()
            .map(EncodingResult::getDecodeAs)
            .filter(charset -> !EXCLUDED_CHARSETS.matcher(charset.name()).matches())
            .findFirst()
            .orElse(Charset.forName("windows-1252"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
