// SPDX-License-Identifier: GPL-3.0-or-later
package org.sensum.corenlp.segment;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordHashes;

/**
 * What a document's own usage shows about its periods, after Kiss and Strunk's Punkt (2006). Not
 * thread-safe.
 */
final class DocumentEvidence {
  private static final int MAX_ABBREVIATION_LENGTH = 6;
  private static final int MAX_COLLOCATED_LENGTH = 4;
  private static final int MAX_CONTEXT_LENGTH = 20;
  private static final Pattern FOLLOWER = Pattern.compile("[,;]|\\s(\\p{L}++)");

  /** The words around one occurrence of a word with a period; a comma is an empty follower. */
  private record Context(String predecessor, String follower) {}

  private final String text;
  private final Set<String> abbreviations = new HashSet<>();
  private @Nullable LongSet undottedWordHashes;

  DocumentEvidence(String text, Predicate<String> isSentenceStarter) {
    this.text = text;
    collectContexts()
        .forEach((word, contexts) -> {
          if (contexts.size() > 1
              && indicatesAbbreviation(word, contexts, isSentenceStarter)
              && !isSentenceStarter.test(word)
              && !occursWithoutPeriod(word)) {
            abbreviations.add(word);
          }
        });
  }

  /** Whether {@code word} always has a period, and often in mid-sentence. */
  boolean isAbbreviation(String word) {
    return abbreviations.contains(word);
  }

  /** Whether the document has {@code word}, in this letter case, without a period after it. */
  boolean occursWithoutPeriod(String word) {
    if (undottedWordHashes == null) {
      undottedWordHashes = hashUndottedWords();
    }
    return undottedWordHashes.contains(WordHashes.computeHash(word, 0, word.length()));
  }

  private LongSet hashUndottedWords() {
    LongSet hashes = new LongOpenHashSet(Math.min(text.length() / 16, 1 << 14));
    int begin = 0;
    for (int end = 0; end <= text.length(); ) {
      int character = end < text.length() ? text.codePointAt(end) : ' ';
      if (!Character.isLetter(character)) {
        if (end > begin && character != '.') {
          hashes.add(WordHashes.computeHash(text, begin, end));
        }
        begin = end + Character.charCount(character);
      }
      end += Character.charCount(character);
    }
    return hashes;
  }

  /** Whether a third of {@code contexts} have a comma, a lowercase word or a fixed collocation. */
  private static boolean indicatesAbbreviation(
      String word, List<Context> contexts, Predicate<String> isSentenceStarter) {
    Map<String, String> predecessorByFollower = new HashMap<>();
    int midSentenceCount = 0;
    for (Context context : contexts) {
      String follower = context.follower();
      if (follower.isEmpty()) {
        midSentenceCount++;
      } else if (!isSentenceStarter.test(follower)) {
        String predecessor = predecessorByFollower.put(follower, context.predecessor());
        // A repeated sentence has the same predecessor too, and is no evidence.
        boolean isCollocation =
            predecessor != null
                && !predecessor.equals(context.predecessor())
                && word.length() <= MAX_COLLOCATED_LENGTH;
        midSentenceCount +=
            isCollocation || SentenceBoundaryLexicon.isAllLowercase(follower) ? 1 : 0;
      }
    }
    return 3 * midSentenceCount >= contexts.size();
  }

  private Map<String, List<Context>> collectContexts() {
    Map<String, List<Context>> contexts = new HashMap<>();
    Matcher follower = FOLLOWER.matcher(text);
    for (int end = text.indexOf('.'); end >= 0; end = text.indexOf('.', end + 1)) {
      int begin = end;
      while (begin > 0 && Character.isLetter(text.charAt(begin - 1))) {
        begin--;
      }
      if (end - begin > 1
          && end - begin <= MAX_ABBREVIATION_LENGTH
          && follower.region(end + 1, text.length()).lookingAt()) {
        contexts
            .computeIfAbsent(text.substring(begin, end), _ -> new ArrayList<>())
            .add(new Context(getWordBefore(begin), follower.start(1) < 0 ? "" : follower.group(1)));
      }
    }
    return contexts;
  }

  private String getWordBefore(int offset) {
    int begin = Math.max(0, offset - 1);
    while (begin > Math.max(0, offset - MAX_CONTEXT_LENGTH)
        && !Whitespace.isSpace(text.charAt(begin - 1))) {
      begin--;
    }
    return text.substring(begin, offset);
  }
}
