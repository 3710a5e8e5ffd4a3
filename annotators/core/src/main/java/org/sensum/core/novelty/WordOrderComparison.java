package org.sensum.core.novelty;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Detects whether the word order of two sentences gives their words different semantic roles. */
final class WordOrderComparison {
  private final ComparableSentence current;
  private final ComparableSentence earlier;

  WordOrderComparison(ComparableSentence current, ComparableSentence earlier) {
    this.current = current;
    this.earlier = earlier;
  }

  /** Returns whether topical words trade places while the other words stay the same. */
  boolean hasSwappedRoles() {
    return listNonTopicalStems(current).equals(listNonTopicalStems(earlier))
        && (hasReversedTriple() || hasExchangedWords());
  }

  /** Returns whether the word order, read with the voice, may give the words other roles. */
  boolean mayHaveSwappedRoles() {
    if (!hasVoiceChange()) {
      return hasReversedTriple();
    }
    // The passive reverses the order, so the same order with a shared agent reverses the roles.
    List<String> sharedStems = listSharedStems(current, earlier);
    ComparableSentence passive = current.containsStem("by") ? current : earlier;
    return sharedStems.size() >= 2
        && sharedStems.equals(listSharedStems(earlier, current))
        && passive.tokens.stream()
            .map(ComparisonToken::stem)
            .dropWhile(stem -> !stem.equals("by"))
            .anyMatch(sharedStems::contains);
  }

  /** Returns whether one sentence is the other with its final adverbial moved to the front. */
  boolean hasMovedAdverbial() {
    List<String> currentKeys = current.getAlignmentKeys();
    List<String> earlierKeys = earlier.getAlignmentKeys();
    if (!current.language.isEnglish() || currentKeys.size() != earlierKeys.size()) {
      return false;
    }
    // "In A, x; in B, y" is a rotation of a sentence that may pair them differently.
    boolean isOneFronted =
        EnglishLexicon.ADVERBIAL_STARTS.contains(currentKeys.getFirst())
            != EnglishLexicon.ADVERBIAL_STARTS.contains(earlierKeys.getFirst());
    List<String> doubledKeys =
        Collections.nCopies(2, earlierKeys).stream().flatMap(List::stream).toList();
    return isOneFronted && Collections.indexOfSubList(doubledKeys, currentKeys) >= 0;
  }

  boolean hasVoiceChange() {
    return current.language.isEnglish() && current.containsStem("by") != earlier.containsStem("by");
  }

  /**
   * Returns whether three shared stems occur in opposite orders, as when subject and object trade
   * places around a verb. Moving one phrase cannot cause this.
   */
  boolean hasReversedTriple() {
    List<String> earlierStems = List.copyOf(earlier.topicalStems);
    int maxIndex = -1;
    int maxInvertedIndex = -1;
    for (String stem : current.topicalStems) {
      int index = earlierStems.indexOf(stem);
      if (index > maxIndex) {
        maxIndex = index;
      } else if (index > maxInvertedIndex) {
        maxInvertedIndex = index;
      } else if (index >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two tokens are exchanged, as in "from A to B" and "from B to A". */
  private boolean hasExchangedWords() {
    List<String> keys = current.getAlignmentKeys();
    if (keys.size() != earlier.tokens.size()) {
      return false;
    }
    List<String> earlierKeys = earlier.getAlignmentKeys();
    int[] differing =
        IntStream.range(0, keys.size())
            .filter(i -> !keys.get(i).equals(earlierKeys.get(i)))
            .toArray();
    return differing.length == 2
        && keys.get(differing[0]).equals(earlierKeys.get(differing[1]))
        && keys.get(differing[1]).equals(earlierKeys.get(differing[0]));
  }

  private static List<String> listNonTopicalStems(ComparableSentence sentence) {
    return sentence.tokens.stream()
        .filter(token -> !token.kind().isTopical())
        .map(ComparisonToken::stem)
        .toList();
  }

  private static List<String> listSharedStems(
      ComparableSentence sentence, ComparableSentence other) {
    return sentence.topicalStems.stream().filter(other.topicalStems::contains).toList();
  }
}
