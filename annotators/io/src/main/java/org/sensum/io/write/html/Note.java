package org.sensum.io.write.html;

import java.util.Locale;
import org.sensum.core.text.Whitespace;

/**
 * One item of the evidence panel. The report stores equal notes once.
 *
 * @param link the rank of the chosen sentence that the note links to; 0 if there is none
 */
record Note(Section section, String term, MarkedText description, int link) {
  /** The sections of the panel, which {@code panel.mustache} declares by {@code data-section}. */
  enum Section {
    DECISION,
    SEEN,
    SOURCE,
    TOPIC,
    READERS,
    NOMINALS,
    SENSES
  }

  /** Creates a note of plain text, which is normalized to one line. */
  static Note of(Section section, String term, String description) {
    return new Note(
        section,
        Whitespace.normalizeWhitespace(term),
        MarkedText.of(Whitespace.normalizeWhitespace(description)),
        0);
  }

  String getSectionName() {
    return section.name().toLowerCase(Locale.ROOT);
  }
}
