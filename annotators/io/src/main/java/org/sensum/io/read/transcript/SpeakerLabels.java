package org.sensum.io.read.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves a "Name:" prefix from the text of an utterance to its speaker. */
final class SpeakerLabels {
  /** Up to five capitalized words, with name particles, a number or a note in parentheses. */
  static final String NAME =
      "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}\\d'’._-]{0,30}+"
          + "(?:,? (?:(?:van|von|de[lnr]?|d[aiu]|la|bin|al) ){0,2}"
          + "[\\p{Lu}\\p{Lo}\\d][\\p{L}\\p{M}\\d'’._-]{0,30}+){0,4}(?: \\([^()\\d]{1,30}\\))?";

  private static final Pattern NAME_LABEL = Pattern.compile("\\[?(" + NAME + ")(?:]:?|:)\\s++");
  private static final Pattern ANY_LABEL = Pattern.compile("((?:[^\\s:]{1,40}+ ?){1,6}+):\\s++");

  private SpeakerLabels() {}

  /**
   * A prefix such as "Remember:" is speech, so prefixes are labels only if most utterances have one
   * or if the first has a name and another does too.
   */
  static List<Utterance> extractSpeakers(List<Utterance> utterances) {
    long labelCount = countLabels(utterances, ANY_LABEL);
    boolean labelsAll = labelCount > 1 && labelCount > 0.7 * utterances.size();
    if (!labelsAll
        && (countLabels(utterances, NAME_LABEL) < 2
            || countLabels(utterances.subList(0, 1), NAME_LABEL) == 0)) {
      return utterances;
    }
    List<Utterance> result = new ArrayList<>();
    for (Utterance each : utterances) {
      Matcher label = (labelsAll ? ANY_LABEL : NAME_LABEL).matcher(each.text());
      if (each.speaker() == null && label.lookingAt()) {
        result.add(
            new Utterance(
                each.seconds(), label.group(1), true, each.text().substring(label.end())));
      } else {
        result.add(each);
      }
    }
    return result;
  }

  private static long countLabels(List<Utterance> utterances, Pattern label) {
    return utterances.stream()
        .filter(each -> each.speaker() == null && label.matcher(each.text()).lookingAt())
        .count();
  }
}
