package org.sensum.core.readability;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sensum.core.ngram.StemmedText;
import org.sensum.core.selection.QuotationBalance;

/** Finds the sentences that introduce a name or an acronym. Results are computed on demand. */
final class MentionIndex {
  /** Bounds the time for a frequent word. A name is introduced in one of its first mentions. */
  private static final int MAX_MENTION_COUNT = 40;

  /** Only this many of the best finalists are searched for a mention. */
  private static final int MAX_FINALIST_COUNT = 100;

  private static final int MAX_NAME_WORD_COUNT = 4;
  private static final int MAX_QUOTATION_LENGTH = 4;

  /** Before its first mention, these define an acronym even if the letters do not align. */
  private static final List<String> NAMING_PHRASES =
      List.of(", or ", "called ", "named ", "known as ", "dubbed ", "termed ");

  private final StemmedText text;
  private final Int2ObjectMap<AnalyzedSentence> wordsBySentence = new Int2ObjectOpenHashMap<>();
  private final Map<String, IntList> fullNames = new HashMap<>();
  private final Map<String, IntList> expansions = new HashMap<>();
  private @Nullable IntList @Nullable [] mentionsByUnigram;
  private final Map<Integer, Genre> genreByOpening = new HashMap<>();
  private final IntList finalists;

  MentionIndex(StemmedText text, IntList finalists) {
    this.text = text;
    this.finalists = finalists;
  }

  int getOpening(int sentence) {
    return sentence - text.positions.indexInDocument[sentence];
  }

  Genre getGenre(int sentence) {
    return genreByOpening.computeIfAbsent(getOpening(sentence), opening -> Genre.of(text, opening));
  }

  boolean isReport(int sentence) {
    return getGenre(sentence) == Genre.REPORT;
  }

  /** Returns whether its paragraph has an open quotation at the start of {@code sentence}. */
  boolean isInsideQuotation(int sentence) {
    int first =
        sentence - Math.min(MAX_QUOTATION_LENGTH, text.positions.indexInParagraph[sentence]);
    for (int other = sentence - 1; other >= first; other--) {
      QuotationBalance balance = QuotationBalance.of(text.input.sentences().get(other).text());
      if (balance != QuotationBalance.BALANCED) {
        return balance == QuotationBalance.OPENS;
      }
    }
    return false;
  }

  /** Returns the first sentences and the finalists that have {@code unigram} before {@code end}. */
  IntList findEarlierMentions(int unigram, int end) {
    IntList earlier = new IntArrayList();
    IntList mentions = getMentions(unigram);
    for (int i = 0; i < mentions.size() && mentions.getInt(i) < end; i++) {
      earlier.add(mentions.getInt(i));
    }
    for (int i = 0;
        earlier.size() >= MAX_MENTION_COUNT && i < Math.min(finalists.size(), MAX_FINALIST_COUNT);
        i++) {
      int finalist = finalists.getInt(i);
      if (finalist < end && text.sentences.get(finalist).containsUnigram(unigram)) {
        earlier.add(finalist);
      }
    }
    return earlier;
  }

  /**
   * Returns {@code last} and the earlier finalists, if they spell out {@code acronym} as a name.
   */
  IntList findInitials(String acronym, int last) {
    IntList sentences = new IntArrayList();
    for (int i = 0; i < Math.min(finalists.size(), MAX_FINALIST_COUNT); i++) {
      int finalist = finalists.getInt(i);
      if (finalist <= last && getWords(finalist).containsInitials(acronym)) {
        sentences.add(finalist);
      }
    }
    return sentences;
  }

  AnalyzedSentence getWords(int sentence) {
    return wordsBySentence.computeIfAbsent(sentence, _ -> new AnalyzedSentence(text, sentence));
  }

  /** Returns the first sentences that contain the content word {@code unigram}, ascending. */
  IntList getMentions(int unigram) {
    if (mentionsByUnigram == null) {
      mentionsByUnigram = new IntList[text.getNgramCount()];
      for (int sentence = 0; sentence < text.size(); sentence++) {
        for (int each : text.sentences.get(sentence).contentUnigrams()) {
          IntList mentions = mentionsByUnigram[each];
          if (mentions == null) {
            mentions = new IntArrayList(Math.min(text.sentenceFrequency[each], MAX_MENTION_COUNT));
            mentionsByUnigram[each] = mentions;
          }
          if (mentions.size() < MAX_MENTION_COUNT) {
            mentions.add(sentence);
          }
        }
      }
    }
    return Objects.requireNonNullElse(mentionsByUnigram[unigram], IntList.of());
  }

  /**
   * Returns the sentences in which {@code name} ends a longer name or, if {@code mayBeFirstName},
   * starts one. The list is empty if the first mention is already short, as for a city or a brand.
   */
  IntList findFullNames(String name, int unigram, boolean mayBeFirstName) {
    return fullNames.computeIfAbsent(
        name + " " + mayBeFirstName,
        _ -> {
          IntList sentences = new IntArrayList();
          IntList mentions = getMentions(unigram);
          for (int sentence : mentions) {
            if (hasFullName(sentence, name, mayBeFirstName)) {
              sentences.add(sentence);
            } else if (sentences.isEmpty() && !mayBeFirstName) {
              break;
            }
          }
          return sentences;
        });
  }

  private boolean hasFullName(int sentence, String name, boolean mayBeFirstName) {
    AnalyzedSentence words = getWords(sentence);
    int[] unigrams = text.sentences.get(sentence).unigrams();
    for (int index = 0; index < words.size(); index++) {
      if (!words.getWord(index).equals(name)) {
        continue;
      }
      if (words.continuesName(index + 1)) {
        if (mayBeFirstName) {
          return true;
        }
        continue;
      }
      int first = index;
      while (words.continuesName(first) && (first > 1 || text.vocabulary.isContent(unigrams[0]))) {
        first--;
      }
      boolean isDescription =
          index - first >= MAX_NAME_WORD_COUNT
              || ReferenceLexicon.NON_PERSON_PREDECESSORS.contains(words.getLowerCase(first - 1));
      if (first < index
          && !ReferenceLexicon.TITLES.contains(words.getLowerCase(index - 1))
          && (mayBeFirstName || !isDescription || index - first > 1)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the sentences that define {@code acronym}, ascending. */
  IntList findDefinitions(String acronym, int unigram) {
    return expansions.computeIfAbsent(
        acronym,
        _ -> {
          IntList sentences = new IntArrayList();
          for (int sentence : getMentions(unigram)) {
            String sentenceText = text.input.sentences().get(sentence).text();
            if (Acronyms.findDefinitions(sentenceText).stream()
                    .anyMatch(definition -> definition.acronym().equals(acronym))
                || (sentence == getMentions(unigram).getInt(0)
                    && NAMING_PHRASES.stream()
                        .anyMatch(phrase -> sentenceText.contains(phrase + acronym)))) {
              sentences.add(sentence);
            }
          }
          return sentences;
        });
  }
}
