package org.sensum.io.read.transcript;

import org.jspecify.annotations.Nullable;

/**
 * A piece of speech, before it is joined with its neighbours.
 *
 * @param seconds the start time
 * @param speaker null if the file names none here
 * @param startsTurn whether the file marks a change of speaker, named or not
 */
record Utterance(int seconds, @Nullable String speaker, boolean startsTurn, String text) {
  /** A regular expression for [H:]M:S[.fraction]. */
  static final String TIME = "\\d{1,3}(?::\\d\\d?){1,2}(?:[.,]\\d{1,7})?";

  /** Parses a match of {@link #TIME}, without its fraction. */
  static int parseSeconds(String time) {
    int seconds = 0;
    for (String part : time.split("[.,]", 2)[0].split(":", 3)) {
      seconds = 60 * seconds + Integer.parseInt(part);
    }
    return seconds;
  }

  Utterance withText(String text) {
    return new Utterance(seconds, speaker, startsTurn, text);
  }
}
