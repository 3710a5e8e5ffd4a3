package org.sensum.core.compactness;

import java.util.Arrays;

/**
 * The span of a sentence where the topic words are densest: section 5.1 of the bag-of-senses paper
 * (CEA LIST at TAC 2008).
 *
 * <p>Around an occurrence of one topic word, each other topic word adds |W| / (2R + 1) at its best
 * occurrence, where R is its distance and W the distinct topic words within that distance. The sum
 * is divided by the topic's size, and the best centre gives the sentence's compactness.
 *
 * @param first the position of the first word that adds to the score; -1 if the score is 0
 * @param last the position of the last one
 * @param topicWords the distinct topic words in the whole sentence
 */
public record TopicWindow(double compactness, int first, int last, int topicWords) {
  /** Stands in a sentence for a word that is not in the topic. */
  public static final int OTHER_WORD = -1;

  /**
   * Finds the best window.
   *
   * @param sentence for each word, its number in the topic or {@link #OTHER_WORD}
   */
  public static TopicWindow best(int[] sentence, int topicSize) {
    Occurrences occurrences = new Occurrences(sentence);
    TopicWindow best = new TopicWindow(0, -1, -1, occurrences.distinct);
    for (int centre = 0; occurrences.distinct > 1 && centre < occurrences.size; centre++) {
      TopicWindow window = occurrences.around(centre, topicSize);
      if (window.compactness > best.compactness) {
        best = window;
      }
    }
    return best;
  }

  /** A sentence's topic words, renumbered from 0 so that a large topic costs nothing. */
  private static final class Occurrences {
    private final int[] positions;
    private final int[] words;
    private int size;
    private int distinct;

    Occurrences(int[] sentence) {
      positions = new int[sentence.length];
      words = new int[sentence.length];
      int[] topicIndexes = new int[sentence.length];
      for (int position = 0; position < sentence.length; position++) {
        if (sentence[position] != OTHER_WORD) {
          int word = 0;
          while (word < distinct && topicIndexes[word] != sentence[position]) {
            word++;
          }
          topicIndexes[word] = sentence[position];
          distinct = Math.max(distinct, word + 1);
          positions[size] = position;
          words[size++] = word;
        }
      }
    }

    /** Widens the window from one occurrence to the next. */
    TopicWindow around(int centre, int topicSize) {
      double[] contributions = new double[distinct];
      int[] bestPositions = new int[distinct];
      Arrays.fill(bestPositions, -1);
      bestPositions[words[centre]] = positions[centre];
      int inside = 1;
      int left = centre - 1;
      int right = centre + 1;
      while (left >= 0 || right < size) {
        int radius = Math.min(distance(left, centre), distance(right, centre));
        int[] reached = {
          distance(left, centre) == radius ? left-- : centre,
          distance(right, centre) == radius ? right++ : centre
        };
        for (int occurrence : reached) {
          if (bestPositions[words[occurrence]] < 0) {
            bestPositions[words[occurrence]] = positions[occurrence];
            inside++;
          }
        }
        double density = inside / (2.0 * radius + 1);
        for (int occurrence : reached) {
          int word = words[occurrence];
          if (word != words[centre] && density > contributions[word]) {
            contributions[word] = density;
            bestPositions[word] = positions[occurrence];
          }
        }
        // With every word inside, the density can only fall from here on.
        if (inside == distinct && noContributionIsBelow(density, contributions, words[centre])) {
          break;
        }
      }
      // Sorted, so that the same contributions in another order give the very same sum.
      Arrays.sort(contributions);
      Arrays.sort(bestPositions);
      double sum = 0;
      for (double contribution : contributions) {
        sum += contribution;
      }
      return new TopicWindow(
          sum / topicSize, bestPositions[0], bestPositions[distinct - 1], distinct);
    }

    private static boolean noContributionIsBelow(
        double density, double[] contributions, int centreWord) {
      for (int word = 0; word < contributions.length; word++) {
        if (word != centreWord && contributions[word] < density) {
          return false;
        }
      }
      return true;
    }

    private int distance(int occurrence, int centre) {
      return occurrence < 0 || occurrence >= size
          ? Integer.MAX_VALUE
          : Math.abs(positions[occurrence] - positions[centre]);
    }
  }
}
