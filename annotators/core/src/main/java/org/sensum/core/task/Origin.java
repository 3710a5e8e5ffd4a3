package org.sensum.core.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Where an input came from. Unlike an ID, it does not depend on the working directory or on how a
 * path was typed.
 *
 * @param uri the URI of the file, with a fragment if the file holds several tasks
 */
public record Origin(String uri) {
  private static final Pattern UNSAFE_CHARACTER = Pattern.compile("[^\\p{L}\\p{N}._=-]");

  /** Leaves room for a file name and an extension within the usual limit of 255 bytes. */
  private static final int MAX_SEGMENT_LENGTH = 100;

  /**
   * Identifies a file or directory.
   *
   * @param path its path, which need not exist
   * @return the origin, with symbolic links resolved and no trailing slash
   */
  public static Origin ofPath(Path path) {
    Path canonicalPath;
    try {
      canonicalPath = path.toRealPath();
    } catch (IOException e) {
      canonicalPath = path.toAbsolutePath().normalize();
    }
    // DKPro's writers decode a plus sign as a space.
    return new Origin(canonicalPath.toUri().toString().replace("+", "%2B").replaceAll("/$", ""));
  }

  /**
   * Identifies one of the tasks in this file.
   *
   * @param key what distinguishes the task, such as {@code id=7} or {@code line=3}
   * @return this origin with {@code key} as its fragment
   */
  public Origin withFragment(String key) {
    return new Origin(uri + "#" + encodeSegment(key));
  }

  /**
   * Encodes text for a URI. Separators are encoded twice, because DKPro's writers decode a URI once
   * and use the result as a file name.
   *
   * @param text any text
   * @return a segment that is distinct for distinct texts; a digest if {@code text} is long
   */
  public static String encodeSegment(String text) {
    String fileName =
        UNSAFE_CHARACTER.matcher(text).replaceAll(match -> URLEncoder.encode(match.group(), UTF_8));
    String segment = URLEncoder.encode(fileName, UTF_8);
    return segment.length() <= MAX_SEGMENT_LENGTH ? segment : computeDigest(text);
  }

  /**
   * Shortens text that is too long for a fragment.
   *
   * @param text any text
   * @return a name-based UUID
   */
  public static String computeDigest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
