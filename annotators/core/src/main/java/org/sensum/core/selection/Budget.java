package org.sensum.core.selection;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.sensum.core.task.Limit;

/** A length limit as a knapsack constraint: the cost of each sentence, and the capacity. */
public final class Budget {
  private static final double DEFAULT_LENGTH_OFFSET = 8;

  private final int[] wordCounts;
  private final int[] costs;
  private final Limit.Unit unit;
  private final int capacity;
  private final double lengthOffset;

  private Budget(
      int[] wordCounts, int[] costs, Limit.Unit unit, int capacity, double lengthOffset) {
    this.wordCounts = wordCounts;
    this.costs = costs;
    this.unit = unit;
    this.capacity = capacity;
    this.lengthOffset = lengthOffset;
  }

  /**
   * Creates a budget for a limit that is not in characters.
   *
   * @param wordCounts by sentence
   */
  public static Budget of(Limit limit, int[] wordCounts) {
    return of(
        limit,
        wordCounts,
        _ -> {
          throw new IllegalArgumentException("a limit in characters needs the texts, got " + limit);
        });
  }

  /**
   * Creates a budget. If no sentence fits a ratio limit, the budget is one sentence.
   *
   * @param wordCounts by sentence
   * @param texts the text of each sentence as a result has it; called only for a limit in
   *     characters
   */
  public static Budget of(Limit limit, int[] wordCounts, IntFunction<String> texts) {
    return switch (limit.unit()) {
      case WORDS, SENTENCES -> create(limit.unit(), (int) limit.amount(), wordCounts, texts);
      // Each sentence costs one separator, which the last does not need.
      case CHARACTERS -> create(limit.unit(), (int) (limit.amount() + 1), wordCounts, texts);
      case RATIO -> {
        int wordLimit = (int) (limit.amount() * Arrays.stream(wordCounts).sum() + 1e-9);
        boolean anyFits = Arrays.stream(wordCounts).anyMatch(length -> length <= wordLimit);
        yield anyFits
            ? create(Limit.Unit.WORDS, wordLimit, wordCounts, texts)
            : create(Limit.Unit.SENTENCES, 1, wordCounts, texts);
      }
    };
  }

  private static Budget create(
      Limit.Unit unit, int capacity, int[] wordCounts, IntFunction<String> texts) {
    int[] costs = new int[wordCounts.length];
    Arrays.setAll(
        costs,
        sentence ->
            switch (unit) {
              case WORDS, RATIO -> wordCounts[sentence];
              case SENTENCES -> 1;
              case CHARACTERS -> (int) texts.apply(sentence).codePoints().count() + 1;
            });
    return new Budget(wordCounts.clone(), costs, unit, capacity, DEFAULT_LENGTH_OFFSET);
  }

  /** Returns a budget with the same capacity for other sentences. */
  public Budget withSentences(int[] otherWordCounts, IntFunction<String> otherTexts) {
    return create(unit, capacity, otherWordCounts, otherTexts).withLengthOffset(lengthOffset);
  }

  /** Returns a budget whose {@link #getLengthPenalty} adds {@code offset} to the word count. */
  public Budget withLengthOffset(double offset) {
    return new Budget(wordCounts, costs, unit, capacity, offset);
  }

  /** Returns the unit of the costs, which is never a ratio. */
  public Limit.Unit getUnit() {
    return unit;
  }

  /** Returns the smallest limit that holds sentences with a total of {@code cost}. */
  public int toLimitAmount(int cost) {
    return unit == Limit.Unit.CHARACTERS ? cost - 1 : cost;
  }

  /** Returns the capacity for a message, such as "100 words". */
  public String describeCapacity() {
    return toLimitAmount(capacity) + " " + unit.label();
  }

  public int getCapacity() {
    return capacity;
  }

  public int getCost(int sentence) {
    return costs[sentence];
  }

  /**
   * Returns the divisor of the gain of {@code sentence}. Under a limit in sentences, it prevents a
   * bias toward the longest sentence.
   */
  public double getLengthPenalty(int sentence) {
    return computeLengthPenalty(wordCounts[sentence]);
  }

  double computeLengthPenalty(int wordCount) {
    return unit == Limit.Unit.SENTENCES ? wordCount + lengthOffset : 1;
  }

  public boolean fits(int sentence, int usedCapacity) {
    return getCost(sentence) <= capacity - usedCapacity;
  }
}
