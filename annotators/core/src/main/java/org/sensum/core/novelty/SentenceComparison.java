package org.sensum.core.novelty;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sensum.core.novelty.SequenceDiff.Hunk;

/**
 * Classifies a sentence against an earlier one, from a {@link TokenDiff}. Similarity alone cannot
 * separate news from repetition: a sentence with one fact changed is more similar to the original
 * than a paraphrase is. So a near-copy counts as changed unless its edits are known to be harmless.
 */
public final class SentenceComparison {
  /** The minimum Dice coefficient of aligned tokens in a near-copy. */
  private static final double MIN_COPY_SIMILARITY = 0.6;

  /** A sentence that keeps this fraction of a shorter one, in order, is also a near-copy. */
  private static final double MIN_COPY_CONTAINMENT = 0.85;

  /** The minimum Dice coefficient of topical stems in a sentence whose words were reordered. */
  private static final double MIN_REORDERED_OVERLAP = 0.5;

  /** More replaced content words than this are a rewrite, in which they may be synonyms. */
  private static final int MAX_TARGETED_WORD_COUNT = 2;

  /** The maximum number of tokens on either side of an edit that changes one fact. */
  private static final int MAX_FACT_EDIT_LENGTH = 4;

  /** The minimum similarity of a sentence in which more than two names or numbers were changed. */
  private static final double MIN_FACT_SIMILARITY = 0.7;

  private final ComparableSentence current;
  private final ComparableSentence earlier;
  private final TokenDiff diff;
  private final WordOrderComparison wordOrder;
  private final int sharedStemCount;
  private final NoveltyStatus status;

  /**
   * Compares two sentences of one language.
   *
   * @param current the later sentence
   * @param earlier the sentence that the reader knows
   */
  public SentenceComparison(ComparableSentence current, ComparableSentence earlier) {
    this.current = current;
    this.earlier = earlier;
    diff = new TokenDiff(current, earlier);
    wordOrder = new WordOrderComparison(current, earlier);
    sharedStemCount =
        (int) current.topicalStems.stream().filter(earlier.topicalStems::contains).count();
    status = classify();
  }

  /**
   * Returns the relation between the sentences.
   *
   * @return {@link NoveltyStatus#NEW} if they are unrelated
   */
  public NoveltyStatus getStatus() {
    return status;
  }

  /**
   * Returns the similarity of the wording.
   *
   * @return the Dice coefficient of the aligned tokens, from 0 to 1
   */
  public double getSimilarity() {
    return diff.getSimilarity();
  }

  /**
   * Returns how much of the current sentence's topic the earlier one covers.
   *
   * @return the fraction of its topical stems that the earlier sentence contains
   */
  public double getOverlap() {
    return (double) sharedStemCount / Math.max(1, current.topicalStems.size());
  }

  /**
   * Returns the differences, without those in punctuation and articles.
   *
   * @return the edits in text order
   */
  public List<WordEdit> getEdits() {
    return diff.getEdits();
  }

  /**
   * Locates the new words of {@link #getEdits} in the current sentence.
   *
   * @return a span for each edit that is not a deletion, in text order
   */
  public List<WordSpan> getNewSpans() {
    return diff.getNewSpans();
  }

  /**
   * Locates the removed words of {@link #getEdits} in the earlier sentence.
   *
   * @return a span for each edit that is not an insertion, in text order
   */
  public List<WordSpan> getOldSpans() {
    return diff.getOldSpans();
  }

  /**
   * Returns whether this is a near-copy whose edit changes a fact beyond reasonable doubt: a name,
   * number or content word is replaced, a negation, modal or condition differs, or roles are
   * swapped.
   *
   * @return false for the routine edits of republished text, such as an added attribution
   */
  public boolean isFactChange() {
    if (status != NoveltyStatus.CHANGED
        || sharedStemCount < Math.min(2, current.topicalStems.size() - 1)) {
      return false;
    }
    return diff.getHunks().stream().anyMatch(this::isFactEdit)
        || (isTargetedEdit() && wordOrder.hasSwappedRoles())
        || isReorderedWithReplacement();
  }

  /**
   * Returns whether this is a near-copy that was edited, as opposed to reworded. In a revised
   * document, any such edit is deliberate.
   *
   * @return false if several content words are replaced, which may be synonyms, and nothing else
   *     differs
   */
  public boolean isEdit() {
    return status == NoveltyStatus.CHANGED
        && (isTargetedEdit()
            || Math.min(countUnsharedStems(current), countUnsharedStems(earlier)) <= 1
            || isContradiction());
  }

  /**
   * Returns whether the sentences may state incompatible facts, so that neither makes the other
   * redundant. An added detail is no contradiction. The test is symmetric.
   *
   * @return whether a factual token or a role differs, or a near-copy has a targeted replacement
   */
  public boolean isContradiction() {
    if (status == NoveltyStatus.SEEN || status == NoveltyStatus.PARAPHRASE) {
      return false;
    }
    return hasReplacedFact()
        || hasDifferentRestrictions()
        || wordOrder.hasSwappedRoles()
        || (status == NoveltyStatus.CHANGED && isTargetedEdit() && !isTopicalOnlyOnOneSide());
  }

  /**
   * Returns whether the words allow the current sentence to be a paraphrase, if a sentence encoder
   * finds the meanings similar.
   *
   * @return false if it adds a factual token, contradicts the earlier one, or is an edit of it
   */
  public boolean allowsParaphrase() {
    return !isEdit() && !hasFactualDifference();
  }

  /**
   * Finds the content words that the earlier sentence lacks.
   *
   * @return their offsets in the current sentence
   */
  public List<WordSpan> findAddedWords() {
    return findUnmatchedTokens(current, earlier)
        .filter(token -> token.kind().isTopical())
        .map(token -> new WordSpan(token.begin(), token.end()))
        .toList();
  }

  private NoveltyStatus classify() {
    if (current.fingerprint == earlier.fingerprint) {
      return NoveltyStatus.SEEN;
    }
    if (diff.getHunks().isEmpty() || wordOrder.hasMovedAdverbial() || isPassiveVariant()) {
      return NoveltyStatus.PARAPHRASE;
    }
    if (isNearCopy()) {
      return NoveltyStatus.CHANGED;
    }
    int stemCount = current.topicalStems.size() + earlier.topicalStems.size();
    if (sharedStemCount < 2 || 2.0 * sharedStemCount < MIN_REORDERED_OVERLAP * stemCount) {
      return NoveltyStatus.NEW;
    }
    if (countUnsharedStems(current) == 0
        && current.language.isEnglish()
        && !hasFactualDifference()) {
      // No word is new. Other languages have no lexicon to tell a negation from a harmless word.
      return NoveltyStatus.PARAPHRASE;
    }
    return sharedStemCount >= 3
            && Math.max(countUnsharedStems(current), countUnsharedStems(earlier)) <= 1
        ? NoveltyStatus.CHANGED
        : NoveltyStatus.NEW;
  }

  private boolean isNearCopy() {
    int shorterLength = Math.min(current.tokens.size(), earlier.tokens.size());
    return (sharedStemCount >= 1 && getSimilarity() >= MIN_COPY_SIMILARITY)
        || (sharedStemCount >= 2
            && shorterLength >= 3
            && diff.countAlignedTokens() >= MIN_COPY_CONTAINMENT * shorterLength
            && diff.getHunks().size() <= 3);
  }

  private boolean isFactEdit(Hunk hunk) {
    List<ComparisonToken> added = current.tokens.subList(hunk.newBegin(), hunk.newEnd());
    List<ComparisonToken> removed = earlier.tokens.subList(hunk.oldBegin(), hunk.oldEnd());
    Set<TokenKind> addedKinds = collectUnmatchedKinds(added, removed);
    Set<TokenKind> removedKinds = collectUnmatchedKinds(removed, added);
    Set<TokenKind> kinds = EnumSet.copyOf(addedKinds);
    kinds.addAll(removedKinds);
    if (kinds.contains(TokenKind.CONDITION) && (diff.getHunks().size() == 1 || isTargetedEdit())) {
      return true;
    }
    if (Math.max(added.size(), removed.size()) > MAX_FACT_EDIT_LENGTH
        || !(isTargetedEdit() || getSimilarity() >= MIN_FACT_SIMILARITY)) {
      return false;
    }
    if (!current.language.isEnglish() && kinds.contains(TokenKind.FUNCTION)) {
      // It may be a negation or a modal.
      return true;
    }
    return kinds.stream().anyMatch(TokenKind::isRestrictive)
        || (kinds.contains(TokenKind.RELATION) && added.size() == removed.size())
        || addedKinds.stream().anyMatch(kind -> kind.isFactual() && removedKinds.contains(kind))
        || (isTargetedEdit()
            && addedKinds.stream().anyMatch(TokenKind::isTopical)
            && removedKinds.stream().anyMatch(TokenKind::isTopical));
  }

  /** Returns the kinds of the {@code tokens} whose stems are not among {@code others}. */
  private static Set<TokenKind> collectUnmatchedKinds(
      List<ComparisonToken> tokens, List<ComparisonToken> others) {
    return tokens.stream()
        .filter(token -> others.stream().noneMatch(other -> other.stem().equals(token.stem())))
        .map(ComparisonToken::kind)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(TokenKind.class)));
  }

  /**
   * Returns whether the same number of words is arranged differently, with one content word
   * replaced.
   */
  private boolean isReorderedWithReplacement() {
    return countUnsharedStems(current) == 1
        && countUnsharedStems(earlier) == 1
        && current.tokens.size() == earlier.tokens.size();
  }

  private boolean isTargetedEdit() {
    return countUnsharedStems(current) <= MAX_TARGETED_WORD_COUNT
        && countUnsharedStems(earlier) <= MAX_TARGETED_WORD_COUNT;
  }

  private int countUnsharedStems(ComparableSentence sentence) {
    return sentence.topicalStems.size() - sharedStemCount;
  }

  /** Returns whether the edit only adds or only removes content. */
  private boolean isTopicalOnlyOnOneSide() {
    return (countUnsharedStems(current) == 0) != (countUnsharedStems(earlier) == 0);
  }

  private boolean hasFactualDifference() {
    return findUnmatchedTokens(current, earlier).anyMatch(token -> token.kind().isFactual())
        || hasDifferentRestrictions()
        || wordOrder.mayHaveSwappedRoles();
  }

  /** Returns whether each sentence has a factual token of one kind that the other lacks. */
  private boolean hasReplacedFact() {
    List<TokenKind> removedKinds =
        findUnmatchedTokens(earlier, current).map(ComparisonToken::kind).toList();
    return findUnmatchedTokens(current, earlier)
        .anyMatch(token -> token.kind().isFactual() && removedKinds.contains(token.kind()));
  }

  private boolean hasDifferentRestrictions() {
    return !listRestrictions(current).equals(listRestrictions(earlier));
  }

  private static List<String> listRestrictions(ComparableSentence sentence) {
    return sentence.tokens.stream()
        .filter(token -> token.kind().isRestrictive())
        .map(ComparisonToken::stem)
        .sorted()
        .toList();
  }

  private static Stream<ComparisonToken> findUnmatchedTokens(
      ComparableSentence sentence, ComparableSentence other) {
    return sentence.tokens.stream().filter(token -> !other.containsStem(token.stem()));
  }

  /** Returns whether "A verb B" became "B was verb by A", or the reverse, and nothing else. */
  private boolean isPassiveVariant() {
    return current.topicalStems.equals(earlier.topicalStems)
        && wordOrder.hasVoiceChange()
        && wordOrder.hasReversedTriple()
        && !hasFactualDifference();
  }
}
