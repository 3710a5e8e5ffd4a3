package org.sensum.core.ngram;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.sensum.core.text.WordBoundaries;

/** The spelling of a sentence's words, aligned with {@link EncodedSentence#unigrams}. */
public final class SentenceWords {
  private final String text;
  private final List<String> words = new ArrayList<>();
  private final IntArrayList begins = new IntArrayList();

  /** Splits {@code text} as {@link TermSequences} does. */
  public SentenceWords(String text) {
    this.text = text;
    boolean hasUnspacedText = WordBoundaries.containsUnspaced(text, 0, text.length());
    for (int begin = 0; begin < text.length(); begin++) {
      int end = TermSequences.findRunEnd(text, begin);
      if (end > begin) {
        String run = text.substring(begin, end);
        for (String word : hasUnspacedText ? WordBoundaries.splitWords(run) : List.of(run)) {
          begin = Math.max(begin, text.indexOf(word, begin));
          words.add(word);
          begins.add(begin);
          begin += word.length();
        }
      }
      begin = end;
    }
  }

  /** Splits the sentence at index {@code sentence}. */
  public static SentenceWords of(StemmedText text, int sentence) {
    return new SentenceWords(text.input.sentences().get(sentence).text());
  }

  public int size() {
    return words.size();
  }

  /** Returns the word at {@code index}, or the empty string if that is out of range. */
  public String getWord(int index) {
    return index < 0 || index >= size() ? "" : words.get(index);
  }

  /** Returns the offset of the word at {@code index} in the sentence. */
  public int getBegin(int index) {
    return begins.getInt(index);
  }

  /** Returns the text before the word at {@code index}, which may be {@link #size}. */
  public String getSeparator(int index) {
    return text.substring(
        index == 0 ? 0 : getEnd(index - 1), index == size() ? text.length() : getBegin(index));
  }

  /** Returns the text from the word at {@code first} to the one at {@code last}, inclusive. */
  public String getPhrase(int first, int last) {
    return text.substring(getBegin(first), getEnd(last));
  }

  public boolean isCapitalized(int index) {
    return index >= 0 && index < size() && Character.isUpperCase(words.get(index).charAt(0));
  }

  private int getEnd(int index) {
    return getBegin(index) + words.get(index).length();
  }
}
