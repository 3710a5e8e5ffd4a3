package org.sensum.core.ngram;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.sensum.core.text.Language;
import org.sensum.core.text.Term;
import org.sensum.core.text.WordBoundaries;
import org.sensum.core.text.WordHashes;

/**
 * Tokenized and stemmed sentences, as parallel arrays. A term ID identifies one distinct spelling.
 *
 * @param stems by term ID
 * @param stopWords by term ID: whether the term is a stop word
 * @param sentenceEnds by sentence: the exclusive end index of its tokens
 * @param termIds by token
 * @param clauseIndexes by token: the number of clause delimiters before it in its sentence
 * @param capitalized by token: whether it starts with an uppercase letter
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record TermSequences(
    String[] stems,
    boolean[] stopWords,
    int[] sentenceEnds,
    int[] termIds,
    int[] clauseIndexes,
    boolean[] capitalized) {
  private static final String CLAUSE_DELIMITERS = ",;:()[]\"“”—，；：（）、「」،";

  /**
   * Splits {@code sentences} into runs of letters and digits, as ROUGE does, and stems them. A run
   * in an unspaced script is split into dictionary words.
   */
  public static TermSequences of(Language language, List<String> sentences) {
    return of(_ -> language, sentences);
  }

  /** Analyzes each sentence in the language that {@code languages} returns for its index. */
  public static TermSequences of(IntFunction<Language> languages, List<String> sentences) {
    Builder builder = new Builder(sentences.stream().mapToInt(String::length).sum());
    for (int i = 0; i < sentences.size(); i++) {
      builder.addSentence(sentences.get(i), languages.apply(i));
    }
    return builder.build();
  }

  private static final class Builder {
    private final Long2IntOpenHashMap idBySpelling;
    private final List<Term> terms = new ArrayList<>();
    private final IntArrayList sentenceEnds = new IntArrayList();
    private final IntArrayList termIds;
    private final IntArrayList clauseIndexes;
    private final boolean[] capitalized;
    private int clauseIndex;

    Builder(int characterCount) {
      int expectedTokenCount = characterCount / 5;
      idBySpelling = new Long2IntOpenHashMap(Math.min(expectedTokenCount / 2, 1 << 14));
      termIds = new IntArrayList(expectedTokenCount);
      clauseIndexes = new IntArrayList(expectedTokenCount);
      capitalized = new boolean[characterCount];
    }

    void addSentence(String text, Language language) {
      clauseIndex = 0;
      boolean hasUnspacedText = WordBoundaries.containsUnspaced(text, 0, text.length());
      for (int begin = 0; begin < text.length(); begin++) {
        int end = findRunEnd(text, begin);
        if (end > begin && hasUnspacedText) {
          for (String word : WordBoundaries.splitWords(text.substring(begin, end))) {
            addWord(word, 0, word.length(), language);
          }
        } else if (end > begin) {
          addWord(text, begin, end, language);
        }
        begin = end;
        if (begin < text.length()
            && text.charAt(begin) != ' '
            && CLAUSE_DELIMITERS.indexOf(text.charAt(begin)) >= 0) {
          clauseIndex++;
        }
      }
      sentenceEnds.add(termIds.size());
    }

    private void addWord(String text, int begin, int end, Language language) {
      long key =
          WordHashes.computeHash(text, begin, end) ^ ((long) language.getCode().hashCode() << 40);
      int termId = idBySpelling.getOrDefault(key, terms.size());
      if (termId == terms.size()) {
        String spelling = text.substring(begin, end);
        Term term = language.analyzeToken(spelling);
        // The Porter stem of "s" is empty.
        terms.add(term.stem().isEmpty() ? new Term(spelling, term.kind()) : term);
        idBySpelling.put(key, termId);
      }
      capitalized[termIds.size()] = Character.isUpperCase(text.charAt(begin));
      termIds.add(termId);
      clauseIndexes.add(clauseIndex);
    }

    TermSequences build() {
      boolean[] stopWords = new boolean[terms.size()];
      for (int termId = 0; termId < stopWords.length; termId++) {
        stopWords[termId] = !terms.get(termId).isContent();
      }
      return new TermSequences(
          terms.stream().map(Term::stem).toArray(String[]::new),
          stopWords,
          sentenceEnds.toIntArray(),
          termIds.toIntArray(),
          clauseIndexes.toIntArray(),
          Arrays.copyOf(capitalized, termIds.size()));
    }
  }

  /** Returns the end of the run of word characters at {@code begin}, which may be empty. */
  static int findRunEnd(String text, int begin) {
    int end = begin;
    while (end < text.length()) {
      int character = text.codePointAt(end);
      if (!isWordCharacter(character)) {
        break;
      }
      end += Character.charCount(character);
    }
    return end;
  }

  private static boolean isWordCharacter(int character) {
    if (character < 0x80) {
      return WordBoundaries.isAsciiLetterOrDigit(character);
    }
    return Character.isLetterOrDigit(character)
        || Character.getType(character) == Character.NON_SPACING_MARK
        || Character.getType(character) == Character.COMBINING_SPACING_MARK;
  }
}
