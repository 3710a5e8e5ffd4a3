// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import org.sensum.core.text.Punctuation;

/**
 * A whitespace-delimited token: a word with its adjacent punctuation.
 *
 * @param text the covered text
 * @param begin the start offset in the document
 * @param precedingLineBreakCount the number of line breaks since the previous token
 */
public record WhitespaceToken(String text, int begin, int precedingLineBreakCount) {
  public int end() {
    return begin + text.length();
  }

  char getFirstChar() {
    return text.charAt(0);
  }

  char getLastChar() {
    return text.charAt(text.length() - 1);
  }

  /** Returns the first alphanumeric sequence, or an empty string. */
  String getFirstWord() {
    int from = 0;
    while (from < text.length() && !Character.isLetterOrDigit(text.charAt(from))) {
      from++;
    }
    int to = from;
    while (to < text.length() && Character.isLetterOrDigit(text.charAt(to))) {
      to++;
    }
    return text.substring(from, to);
  }

  /** Returns the index of the last character before closing quotes and brackets, or -1. */
  int findLastBeforeClosers() {
    int last = text.length() - 1;
    while (last >= 0 && Punctuation.isCloser(text.charAt(last))) {
      last--;
    }
    return last;
  }
}
