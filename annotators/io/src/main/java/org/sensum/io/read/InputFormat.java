package org.sensum.io.read;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares the files that a {@link DocumentParser} reads. Third-party parsers take precedence over
 * Sensum's, and binary formats over text formats. Within each group, a signature or media type
 * takes precedence over an extension, and then the order of registration decides.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface InputFormat {
  /**
   * Matches by file name.
   *
   * @return extensions in lower case, without the dot
   */
  String[] extensions() default {};

  /**
   * Matches binary content. Text files skip media type detection, which is slow to load.
   *
   * @return media types as Apache Tika detects them from the first 8 KB
   */
  String[] mediaTypes() default {};

  /**
   * Matches by content.
   *
   * @return a regular expression for the start of the first 8 KB, decoded as text or, if {@link
   *     #binary}, as ISO 8859-1; by default none matches
   */
  String signature() default "(?!)";

  /**
   * Selects the size limit.
   *
   * @return true for {@link Limits#MAX_BINARY_BYTES}, false for {@link Limits#MAX_TEXT_BYTES}
   */
  boolean binary() default false;

  /**
   * Lets a pipe be parsed while its writer waits for the first result.
   *
   * @return true if {@link #signature} needs only the first line that is not blank
   */
  boolean streaming() default false;
}
