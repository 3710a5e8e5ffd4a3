package org.sensum.io.read.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.rtfparserkit.rtf.Command;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sensum.io.read.Limits;

/** Rewrites the constructs that RTF Parser Kit misreads or reads in quadratic time. */
final class RtfPreprocessor {
  private static final Pattern TOKEN =
      Pattern.compile("\\\\(?:(\\*\\s*+\\\\)?([a-zA-Z]++)(-?\\d{1,9})? ?|[\\\\{}])|[{}]");

  /**
   * The library concatenates adjacent strings, so a no-op control word is inserted at this
   * interval.
   */
  private static final int MAX_ADJACENT_TOKENS = 200;

  private static final int MIN_HEX_DATA_BYTES = 4096;

  private RtfPreprocessor() {}

  /**
   * Returns the outermost group of {@code bytes} without binary data and pictures. An optional
   * destination that the library does not know is renamed to a comment, because the library would
   * emit its text.
   */
  static InputStream preprocess(byte[] bytes) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Matcher token = TOKEN.matcher(new String(bytes, ISO_8859_1));
    int depth = 0;
    int tokenCount = 0;
    for (int offset = 0; offset < bytes.length && token.find(offset); ) {
      if (!isHexData(bytes, offset, token.start())) {
        if (output.size() + token.start() - offset > Limits.MAX_TEXT_BYTES) {
          throw Limits.createSizeError(Limits.MAX_TEXT_BYTES);
        }
        output.write(bytes, offset, token.start() - offset);
      }
      offset = token.end();
      String name = token.group(2);
      String replacement = token.group();
      if (name == null) {
        depth += replacement.equals("{") ? 1 : replacement.equals("}") ? -1 : 0;
      } else if (name.equals("bin") && token.group(3) != null) {
        offset += Math.max(0, Integer.parseInt(token.group(3)));
        replacement = "";
      } else if (token.group(1) != null && Command.getInstance(name) == null) {
        replacement = "\\*\\comment ";
      }
      if (replacement.length() > 1 && ++tokenCount % MAX_ADJACENT_TOKENS == 0) {
        replacement = "\\zwbo" + replacement;
      }
      output.writeBytes(replacement.getBytes(ISO_8859_1));
      if (depth == 0) {
        return new ByteArrayInputStream(output.toByteArray());
      }
    }
    throw new IllegalArgumentException("unexpected end of file in " + depth + " open groups");
  }

  /** Pictures and embedded objects are stored as long runs of hexadecimal digits. */
  private static boolean isHexData(byte[] bytes, int begin, int end) {
    return end - begin >= MIN_HEX_DATA_BYTES
        && IntStream.range(begin, end)
            .allMatch(i -> HexFormat.isHexDigit(bytes[i]) || Character.isWhitespace(bytes[i]));
  }
}
