package org.sensum.core.compression;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sensum.core.compression.Deletion.Kind;
import org.sensum.core.text.Whitespace;
import org.sensum.core.text.WordList;

/** Finds the spans without which a sentence stays grammatical and true to its source. */
public final class DeletionFinder {
  /** Longer sentences stay whole, which bounds the time of the rules. */
  private static final int MAX_SENTENCE_LENGTH = 1000;

  private static final int MIN_KEPT_WORD_COUNT = 5;

  private static final WordList PROTECTED_WORDS =
      WordList.load("classpath:/org/sensum/core/compression/protected-words.txt");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");
  private static final Pattern PROTECTED_PHRASE =
      Pattern.compile(
          "(?i)n['’]t\\b|[?!<>≤≥±~≠]|\\b(?:as long as|so long as|in case|in the event|to the extent"
              + "|other than|apart from|aside from|up to|at most|or (?:more|less|later|earlier)"
              + "|where \\S+ (?:is|are|denotes)"
              + "|once(?! again)|(?:about|around|some) \\W?\\d+|my (?:opinion|view)|p ?=|CI|n\\.?s)\\b");

  /** In a rule or a contract, every modifier may define the scope. */
  private static final Pattern NORMATIVE =
      Pattern.compile(
          "(?i)\\b(?:shall|must|hereby|herein|may not|you (?:may|agree|will|can|are)|liable"
              + "|liability|warrant(?:y|ies)|licen[sc]e|reserves? the right|means|respectively)\\b");

  private DeletionFinder() {}

  /**
   * Finds the deletions of an English sentence.
   *
   * @param tokens its parse, or an empty list to apply only the rules that need none
   * @param isDocumentStart whether the sentence is among the first of its document
   * @return the deletions in text order; they may overlap
   */
  public static List<Deletion> findDeletions(
      String sentence, List<ParsedToken> tokens, boolean isDocumentStart) {
    if (sentence.length() > MAX_SENTENCE_LENGTH) {
      return List.of();
    }
    String text = replaceWhitespace(sentence);
    List<Deletion> deletions = new ArrayList<>(SurfaceRules.findCitations(text));
    if (isDocumentStart) {
      SurfaceRules.findDateline(text).ifPresent(deletions::add);
    }
    if (!NORMATIVE.matcher(text).find()) {
      List<Deletion> metadata = List.copyOf(deletions);
      int start =
          metadata.stream()
              .filter(deletion -> deletion.kind() == Kind.DATELINE)
              .mapToInt(Deletion::end)
              .sum();
      List<Deletion> modifiers = new ArrayList<>(SurfaceRules.findModifiers(text, start));
      modifiers.addAll(new SyntaxRules(skipTokens(tokens, start)).findModifiers());
      modifiers.stream()
          .filter(deletion -> deletion.begin() >= start && !isProtected(text, deletion))
          .filter(deletion -> metadata.stream().noneMatch(other -> hasSameSpan(deletion, other)))
          .forEach(deletions::add);
    }
    BitSet quoted = findQuotedOffsets(text);
    return deletions.stream()
        .filter(deletion -> !quoted.get(deletion.begin()) && !quoted.get(deletion.end()))
        .filter(deletion -> hasEnoughWords(new CompressedSentence(text, List.of(deletion))))
        .distinct()
        .sorted(comparingInt(Deletion::begin).thenComparingInt(Deletion::end))
        .toList();
  }

  /**
   * Finds the deletions of a sentence in another language: only numeric citation markers after
   * punctuation, since the other rules depend on English words.
   */
  public static List<Deletion> findCitationMarkers(String sentence) {
    return sentence.length() > MAX_SENTENCE_LENGTH
        ? List.of()
        : SurfaceRules.findMarkersAfterPunctuation(replaceWhitespace(sentence));
  }

  static boolean hasEnoughWords(CompressedSentence sentence) {
    return sentence.deletions().stream().allMatch(deletion -> deletion.kind() == Kind.DATELINE)
        || Whitespace.countWords(sentence.getKeptText()) >= MIN_KEPT_WORD_COUNT;
  }

  /** Returns the tokens from the offset {@code start}. One whose head is skipped becomes a root. */
  private static List<ParsedToken> skipTokens(List<ParsedToken> tokens, int start) {
    int skippedCount = (int) tokens.stream().filter(token -> token.begin() < start).count();
    return tokens.stream()
        .skip(skippedCount)
        .map(token -> token.withHead(Math.max(-1, token.head() - skippedCount)))
        .toList();
  }

  private static boolean hasSameSpan(Deletion first, Deletion second) {
    return first.begin() == second.begin() && first.end() == second.end();
  }

  /** Tests for a negation, condition, hedge or attribution. */
  private static boolean isProtected(String text, Deletion deletion) {
    String span = text.substring(deletion.begin(), deletion.end());
    return PROTECTED_PHRASE.matcher(span).find()
        || WORD.matcher(span)
            .results()
            .anyMatch(word -> PROTECTED_WORDS.contains(word.group().toLowerCase(Locale.ROOT)));
  }

  /** Replaces each whitespace character by a space, so that no offset changes. */
  private static String replaceWhitespace(String sentence) {
    char[] characters = sentence.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Whitespace.isSpace(characters[i]) ? ' ' : characters[i];
    }
    return new String(characters);
  }

  /**
   * Returns the offsets between quotation marks or backticks. A quotation may begin or end in
   * another sentence.
   */
  private static BitSet findQuotedOffsets(String text) {
    BitSet quoted = new BitSet();
    int openingOffset = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ("\"“”`'‘’".indexOf(c) < 0) {
        continue;
      }
      char before = i == 0 ? ' ' : text.charAt(i - 1);
      char after = i + 1 == text.length() ? ' ' : text.charAt(i + 1);
      boolean isSingle = "'‘’".indexOf(c) >= 0;
      if (" ([—".indexOf(before) >= 0 && after != ' ' && c != '”') {
        openingOffset = openingOffset < 0 ? i : openingOffset;
      } else if (!isSingle || (",.?!".indexOf(before) >= 0 && !Character.isLetter(after))) {
        quoted.set(openingOffset + 1, i + 1);
        openingOffset = -1;
      } else if (openingOffset >= 0
          && "'‘".indexOf(text.charAt(openingOffset)) >= 0
          && !Character.isLetter(after)) {
        quoted.set(openingOffset + 1, i + 1);
        openingOffset = -1;
      }
    }
    if (openingOffset >= 0) {
      quoted.set(openingOffset + 1, text.length() + 1);
    }
    return quoted;
  }
}
