// SPDX-License-Identifier: GPL-3.0-or-later
// Derived from Stanford CoreNLP, copyright The Board of Trustees of The Leland Stanford Junior
// University. Reimplemented for Sensum; see META-INF/NOTICE.
package org.sensum.corenlp;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A word as tokenized for the NER model: "Jean-Luc" is one word but three tokens. CoreNLP's
 * pipeline merges hyphenated tokens in the same way.
 */
record HyphenatedWord(String text, int begin, int end, boolean properNoun) {
  /** Words that are not merged after a hyphen: in "Paris-based" the entity is "Paris". */
  private static final Set<String> NON_NAME_SUFFIXES =
      Set.of(
          "area backed based born controlled educated headquartered native owned raised registered resident trained"
              .split(" ", -1));

  /** The maximum length in characters, which keeps merging from taking quadratic time. */
  private static final int MAX_LENGTH = 250;

  static List<HyphenatedWord> mergeTokens(List<Token> tokens) {
    String[] words = UnannotatedSentences.getTokenTexts(tokens);
    List<HyphenatedWord> compounds = new ArrayList<>(words.length);
    for (int i = 0; i < words.length; i++) {
      Token token = tokens.get(i);
      int lastIndex = compounds.size() - 1;
      if (i > 0 && compounds.get(lastIndex).canAppend(words, i, token.getBegin())) {
        HyphenatedWord prefix = compounds.get(lastIndex);
        compounds.set(
            lastIndex,
            new HyphenatedWord(
                prefix.text.concat(words[i]), prefix.begin, token.getEnd(), prefix.properNoun));
      } else {
        compounds.add(
            new HyphenatedWord(
                words[i], token.getBegin(), token.getEnd(), "NNP".equals(token.getPosValue())));
      }
    }
    return compounds;
  }

  private boolean canAppend(String[] words, int index, int offset) {
    if (offset != end || text.length() > MAX_LENGTH) {
      return false;
    }
    return words[index].equals("-")
        ? index + 1 < words.length && !NON_NAME_SUFFIXES.contains(words[index + 1])
        : text.endsWith("-") && !NON_NAME_SUFFIXES.contains(words[index]);
  }
}
