package org.sensum.core.ngram;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Arrays;
import java.util.Set;
import org.sensum.core.text.Language;

/** Instruction verbs such as "describe", which are excluded from the query terms. */
public final class QueryInstructions {
  private static final String WORDS =
      "describe discuss elaborate explain give identify include mention provide specify summarise summarize tell";
  private static final Set<String> STEMS =
      Arrays.stream(WORDS.split(" ", -1))
          .map(word -> Language.ENGLISH.analyzeToken(word).stem())
          .collect(toUnmodifiableSet());

  private QueryInstructions() {}

  public static boolean containsStem(String stem) {
    return STEMS.contains(stem);
  }
}
