package org.sensum.io.read;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognizes markup languages that have no parser and are therefore read as plain text. */
final class MarkupDetector {
  private static final List<Language> LANGUAGES =
      List.of(
          Language.of(
              "TeX",
              "tex ltx latex bib rnw",
              "\\\\(?:documentclass|usepackage|begin|(?:sub)*+section)[\\[{]"),
          Language.of("reStructuredText", "rst rest", "\\.\\. (?:[a-z-]++::|_[\\w -]++:)"),
          Language.of("AsciiDoc", "adoc asciidoc", "(?:ifn?def|include|image)::|\\[source,"),
          Language.of("Org", "org", "#\\+(?i:title:|begin_)"),
          Language.of(
              "wiki", "wiki mediawiki textile creole", "\\{\\{(?i:infobox|short description)"),
          Language.of("roff", "man roff mdoc", "\\.(?:TH|SH|Sh) "),
          Language.of("Texinfo", "texi texinfo", "@(?:node|chapter) "),
          Language.of("POD", "pod", "=head[1-4] "),
          Language.of("Typst", "typ", "#(?:set|show) \\w++[(:]"),
          Language.of("PostScript", "ps eps", "%!PS"));

  private record Language(String name, List<String> extensions, Pattern lineStart) {
    static Language of(String name, String extensions, String lineStart) {
      return new Language(name, List.of(extensions.split(" ")), Pattern.compile(lineStart));
    }
  }

  private MarkupDetector() {}

  /** Returns a notice if {@code extension} or a line of {@code head} indicates markup. */
  static Optional<String> findNotice(String extension, String head) {
    List<String> lines = head.lines().toList();
    for (Language language : LANGUAGES) {
      if (language.extensions().contains(extension)
          || lines.stream().anyMatch(line -> language.lineStart().matcher(line).lookingAt())) {
        return Optional.of(
            language.name()
                + " markup is not parsed, so sentences may contain commands and comments;"
                + " convert the file to HTML, Markdown or DOCX");
      }
    }
    return Optional.empty();
  }
}
