package org.sensum.core.selection;

/** Whether an English sentence opens or closes a quotation that spans several sentences. */
public enum QuotationBalance {
  BALANCED,
  OPENS,
  CLOSES;

  /**
   * Scans the quotation marks of a sentence.
   *
   * @param sentence a sentence with normalized whitespace
   * @return its balance
   */
  public static QuotationBalance of(String sentence) {
    QuotationBalance doubleMarks = BALANCED;
    QuotationBalance singleMarks = BALANCED;
    boolean hasOpeningMark = false;
    for (int i = 0; i < sentence.length(); i++) {
      char c = sentence.charAt(i);
      boolean isDouble = c == '"' || c == '“' || c == '”';
      if (!isDouble && c != '\'' && c != '‘' && c != '’') {
        continue;
      }
      char previous = i == 0 ? ' ' : sentence.charAt(i - 1);
      char next = i + 1 == sentence.length() ? ' ' : sentence.charAt(i + 1);
      boolean startsWord = !Character.isLetterOrDigit(previous) && Character.isLetterOrDigit(next);
      if (isDouble) {
        doubleMarks = doubleMarks != BALANCED ? BALANCED : startsWord ? OPENS : CLOSES;
      } else if (startsWord) {
        // Before a lowercase letter or a digit, the mark may be an apostrophe, as in "the '90s".
        singleMarks = Character.isUpperCase(next) ? OPENS : singleMarks;
        hasOpeningMark = true;
      } else if (!Character.isLetter(next)) {
        singleMarks = !hasOpeningMark && ".!?".indexOf(previous) >= 0 ? CLOSES : BALANCED;
      }
    }
    return doubleMarks != BALANCED ? doubleMarks : singleMarks;
  }
}
