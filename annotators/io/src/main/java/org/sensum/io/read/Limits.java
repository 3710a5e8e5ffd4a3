package org.sensum.io.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.sensum.core.SensumException;
import org.sensum.core.text.Whitespace;

/** The input size limits. Each is checked before the input uses much time or memory. */
public final class Limits {
  private static final int MEGABYTE = 1 << 20;

  /** For text and markup after decompression, and for one record of a file such as JSON Lines. */
  public static final int MAX_TEXT_BYTES = 32 * MEGABYTE;

  /** For binary formats such as PDF and DOCX, most of whose bytes are images. */
  public static final int MAX_BINARY_BYTES = 200 * MEGABYTE;

  /** For the XML elements of a ZIP-based document, and the runs and paragraphs of RTF. */
  public static final int MAX_ELEMENT_COUNT = 2_000_000;

  /** For files in memory, whose results are kept in memory too. */
  static final int MAX_IN_MEMORY_TASKS = 10_000;

  private static final int MAX_ZIP_MARKUP_BYTES = 48 * MEGABYTE;
  private static final int MAX_TAG_COUNT = 1_000_000;
  private static final int MAX_TASK_WORDS = 4_000_000;
  private static final int MAX_TASK_CHARACTERS = 30_000_000;

  private Limits() {}

  static byte[] readBounded(InputStream in, int maxBytes) throws IOException {
    byte[] bytes = in.readNBytes(maxBytes);
    if (in.read() >= 0) {
      throw createSizeError(maxBytes);
    }
    return bytes;
  }

  /**
   * Describes an exceeded size limit.
   *
   * @param maxBytes the limit
   * @return the exception to throw
   */
  public static SensumException createSizeError(int maxBytes) {
    return new SensumException(
        "too large: the limit is " + maxBytes / MEGABYTE + " MB, uncompressed");
  }

  /**
   * Checks a count against its limit.
   *
   * @param count the actual count
   * @param maxCount the limit
   * @param unit what is counted, such as "words in a task"
   * @throws SensumException if {@code count} exceeds {@code maxCount}
   */
  public static void checkCount(long count, int maxCount, String unit) {
    if (count > maxCount) {
      throw new SensumException(
          String.format(Locale.ROOT, "too long: the limit is %,d %s", maxCount, unit));
    }
  }

  /**
   * Checks markup before it is parsed, because a tag uses far more memory in a DOM than in a file.
   *
   * @param markup HTML, XML or SGML
   * @throws SensumException if it has too many tags
   */
  public static void checkTagCount(String markup) {
    checkCount(markup.chars().filter(c -> c == '<').count(), MAX_TAG_COUNT, "tags in a file");
  }

  /** The cumulative size of a task, so that it is rejected before all of it is in memory. */
  public static final class TextCounter {
    private long wordCount;
    private long characterCount;

    TextCounter copy() {
      TextCounter copy = new TextCounter();
      copy.wordCount = wordCount;
      copy.characterCount = characterCount;
      return copy;
    }

    /**
     * Counts more text.
     *
     * @param text the next part of the task
     * @throws SensumException if the total exceeds the task limits
     */
    public void addText(CharSequence text) {
      wordCount += Whitespace.countWords(text);
      characterCount += text.length();
      checkCount(wordCount, MAX_TASK_WORDS, "words in a task");
      checkCount(characterCount, MAX_TASK_CHARACTERS, "characters in a task");
    }
  }

  /** The cumulative size of the markup that is read from a ZIP file. */
  public static final class ZipCounter {
    private int remainingBytes = MAX_ZIP_MARKUP_BYTES;
    private long elementCount;

    /**
     * Decompresses and counts one entry. The size in its header is ignored, as it may be false.
     *
     * @param entry the entry's bytes
     * @return the decompressed bytes
     * @throws IOException if the entry cannot be read
     * @throws SensumException if the total exceeds a limit
     */
    public byte[] readEntry(InputStream entry) throws IOException {
      byte[] bytes = entry.readNBytes(remainingBytes + 1);
      remainingBytes -= bytes.length;
      if (remainingBytes < 0) {
        throw createSizeError(MAX_ZIP_MARKUP_BYTES);
      }
      for (int i = 1; i < bytes.length; i++) {
        elementCount += bytes[i - 1] == '<' && bytes[i] != '/' ? 1 : 0;
      }
      checkCount(elementCount, MAX_ELEMENT_COUNT, "elements in a file");
      return bytes;
    }
  }
}
